import { gzipSync } from 'node:zlib'

const FRONT = `

00-database-short
   The Collaborative International Dictionary of English v.0.48
`

/** Shortened from the public-domain text of 1913, in GCIDE's layout. The modern passages are made up. */
const ENTRIES = String.raw`
Ash \Ash\ ([a^]sh), n. [OE. asch, esh, AS. [ae]sc.]
   1. (Bot.) A genus of trees of the Olive family, having
      opposite pinnate leaves, as the European ash ({Fraxinus
      excelsior}).
      [1913 Webster]

   2. The tough, elastic wood of the ash tree.
      [1913 Webster]

   Note: Ash is used adjectively; as, ash bud, ash wood.
         [1913 Webster]

Ash \Ash\, n.,
   sing. of {Ashes}.
   [1913 Webster]

Ash \Ash\, v. t.
   To strew or sprinkle with ashes. --Howell.
   [1913 Webster]

Ashes \Ash"es\, n. pl. [OE. asche, aske, AS. asce.]
   1. The earthy or mineral particles of combustible substances
      remaining after combustion, as of wood or coal.
      [1913 Webster]

   2. Specifically: The remains of the human body when burnt.
      [1913 Webster]

            Their martyred blood and ashes sow.   --Milton.
      [1913 Webster]

Briton \Brit"on\, a.
   British. [Obs.] --Spenser. -- n. A native of Great Britain.
   [1913 Webster]

Coal \Coal\ (k[=o]l), n. [AS. col; akin to D. kool.]
   1. A thoroughly charred, and extinguished or still ignited,
      fragment from wood or other combustible substance;
      charcoal.
      [1913 Webster]

   2. (Min.) A black, solid, combustible substance, dug from
      beds or veins in the earth to be used for fuel.
      [1913 Webster]

   {Coal measures}. (Geol.)
      (a) Strata of coal with the attendant rocks.
      (b) A subdivision of the carboniferous formation.

   {Pine cone}. See under {Pine}.

   {To haul over the coals}, to call to account; to scold or
      censure. [Colloq.]
      [1913 Webster]

Coal \Coal\, v. t. [imp. & p. p. {Coaled}; p. pr. & vb. n.
   {Coaling}.]
   To supply with coal; as, to coal a steamer.
   [1913 Webster]

Cone \Cone\ (k[=o]n), n. [L. conus cone.]
   1. (Geom.) A solid having a circle for its base, and tapering
      to a point or vertex.
      [1913 Webster]

            Now had Night measured with her shadowy cone
            Half way up hill this vast sublunar vault. --Milton.
      [1913 Webster]

   2. (Bot.) The fruit or strobile of the {Conifer[ae]}, as of
      the pine, fir, cedar, and other evergreen trees.
      [1913 Webster]

   3. a wafer that holds ice cream.

   Syn: cornet.
        [WordNet 1.5]

Gave \Gave\ (g[=a]v),
   imp. of {Give}.
   [1913 Webster]

Give \Give\ (g[i^]v), v. t. [imp. {Gave} (g[=a]v); p. p. {Given}
   (g[i^]v"'n); p. pr. & vb. n. {Giving}.] [OE. given, yiven.]
   To bestow without receiving a return.
   [1913 Webster]

   {To give up}.
      (a) To abandon; to surrender. "Don't give up the ship."
      (b) To make public; to reveal.
          [1913 Webster]

hard drive \hard drive\ n.
   a disk on which a computer keeps its files.
   [WordNet 1.5 +PJC]

Leaf \Leaf\, n.; pl. {Leaves}. [AS. le['a]f.]
   A colored, usually green, expansion growing from a stem.
   [1913 Webster]

Leave \Leave\, n. [AS. le['a]f.]
   Liberty granted; permission. Miter

Miter \Mi"ter\, Mitre \Mi"tre\, n. [F. mitre.]
   A covering for the head, worn by church dignitaries.
   [Webster 1913 Suppl. +PJC]

Mole \Mole\, n. [AS. m[=a]l.]
   A spot, mark, or small permanent protuberance on the human
   body.
   [1913 Webster]

Mole \Mole\, n. [F. m[^o]le, L. moles.]
   A mound or massive work formed of masonry or large stones,
   laid in the sea before a port which it serves to defend from
   the violence of the waves. --Brande & C.
   [1913 Webster]

Mole \Mole\, n. [OE. molle. See {Moldwarp}.]
   1. (Zo["o]l.) Any insectivore of the family {Talpid[ae]}.
      They have minute eyes and ears, and soft fur.
      [1913 Webster]

   2. A spy who lies low for years.
      [PJC]

            The mole sent word at last.           --Anon.
      [PJC]

Mole \Mole\, v. t.
   To clear of molehills. [Prov. Eng.] --Pegge.
   [1913 Webster]

Of \Of\ ([o^]v), prep. [AS. of.]
   In a general sense, from, or out from.
   [1913 Webster]

Pine \Pine\, n. [AS. p[imac]n, L. poena penalty. See {Pain}.]
   Woe; torment; pain. [Obs.] "Pyne of hell." --Chaucer.
   [1913 Webster]

Pine \Pine\, v. i. [imp. & p. p. {Pined}; p. pr. & vb. n.
   {Pining}.] [AS. p[imac]nan to torment. See 1st {Pine}.]
   To languish with desire; to waste away with longing for
   something; -- usually followed by for.
   [1913 Webster]

         For whom, and not for Tybalt, Juliet pined. --Shak.
   [1913 Webster]

   Syn: To languish; droop; flag; wither; decay.
        [1913 Webster]

Pine \Pine\, n. [AS. p[imac]n, L. pinus.]
   1. (Bot.) Any evergreen tree of the coniferous genus {Pinus}.
      [1913 Webster]

   2. The wood of the pine tree.
      [1913 Webster]

   {Pine cone} (Bot.), the fruit of a pine tree.
      [1913 Webster]

Sea \Sea\ (s[=e]), n. [OE. see, AS. s[=ae].]
   1. The ocean; the whole body of the salt water which covers a
      large part of the globe.
      [1913 Webster]

            Ambiguous between sea and land
            The river horse and scaly crocodile.  --Milton.
      [1913 Webster]

   2. Fig.: Anything resembling the sea in vastness; as, a sea
      of glory; a sea of faces.
      [1913 Webster]

            All the space . . . was one sea of heads.
                                                  --Macaulay.
      [1913 Webster]

Shroud \Shroud\ (shroud), n. [OE. shroud, AS. scr[=u]d a
   garment.]
   1. That which clothes, covers, conceals, or protects; a
      garment. --Piers Plowman.
      [1913 Webster]

   2. Especially, the dress for the dead; a winding sheet. "A
      dead man in his shroud." --Shak.
      [1913 Webster]

   3. pl. (Naut.)
      (a) A set of ropes serving as stays to support the masts.
      (b) A chain that stays the bowsprit. [R.]
          [1913 Webster]

Shroud \Shroud\, v. t. [Cf. AS. scr?dan. See {Shroud}, n.]
   To cover so as to conceal; to hide; to veil.
   [1913 Webster]

         One of these trees, with all his young ones, may
         shroud four hundred horsemen.            --Sir W.
                                                  Raleigh.
   [1913 Webster]

Soul \Soul\ (s[=o]l), n. [OE. soule, saule, AS. s[=a]wel.]
   1. The spiritual, rational, and immortal part in man.
      [1913 Webster]

            The eyes of our souls only then begin to see, when
            our bodily eyes are closing.          --Law.
      [1913 Webster]

   2. A human being; a person; as, poor soul. -- {Soul"ish*ly},
      adv.
      [1913 Webster]
`

/** The bytes of a small `gcide.dict.dz`. */
export function gcideBytes(entries = ENTRIES): Uint8Array {
  return gzipSync(FRONT + entries)
}
