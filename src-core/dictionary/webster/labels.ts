/** Domains whose words do not spell out one by one, in small letters without full stops. */
// prettier-ignore
const DOMAINS = new Map(Object.entries({
  'r c ch': 'roman catholic church', 'ch of eng': 'church of england', 'prot epis ch': 'protestant episcopal church',
  'steam eng': 'steam engine', 'steam boilers': 'steam boiler', railroads: 'railroad', 'mech eng': 'mechanical engineering',
  'u s': 'american', us: 'american', 'u s politics': 'american politics', man: 'horsemanship', nav: 'navigation',
  fig: 'figurative', obs: 'obsolete', colloq: 'colloquial', poet: 'poetic', 'rev ver': 'scripture',
  'u s hist': 'american history', 'dial eng': 'provincial', 'old e law': 'old english law', eng: 'british',
}))

// prettier-ignore
const SUBJECTS = new Map(Object.entries({
  acoust: 'acoustics', agric: 'agriculture', alchem: 'alchemy', alg: 'algebra', anat: 'anatomy', anthrop: 'anthropology',
  anthropol: 'anthropology', antiq: 'antiquities', arch: 'architecture', archaeol: 'archaeology', arith: 'arithmetic',
  astrol: 'astrology', astron: 'astronomy', bacteriol: 'bacteriology', bibliog: 'bibliography', biochem: 'biochemistry',
  biol: 'biology', bot: 'botany', carp: 'carpentry', ch: 'church', chem: 'chemistry', chron: 'chronology', com: 'commerce',
  cryst: 'crystallography', crystallog: 'crystallography', eccl: 'ecclesiastical', eccles: 'ecclesiastical',
  econ: 'economy', elec: 'electricity', elect: 'electricity', embryol: 'embryology', engin: 'engineering',
  entom: 'entomology', ethnol: 'ethnology', far: 'farriery', fort: 'fortification', geog: 'geography', geol: 'geology',
  geom: 'geometry', gram: 'grammar', gun: 'gunnery', her: 'heraldry', hist: 'history', horol: 'horology',
  hort: 'horticulture', hydraul: 'hydraulics', mach: 'machinery', manuf: 'manufacture', math: 'mathematics',
  mech: 'mechanics', med: 'medicine', metal: 'metallurgy', metaph: 'metaphysics', meteor: 'meteorology',
  meteorol: 'meteorology', micros: 'microscopy', mil: 'military', min: 'mineralogy', mus: 'music', myth: 'mythology',
  mythol: 'mythology', naut: 'nautical', numis: 'numismatics', opt: 'optics', paint: 'painting', paleon: 'paleontology',
  pathol: 'pathology', persp: 'perspective', pharm: 'pharmacy', philol: 'philology', philos: 'philosophy',
  phon: 'phonetics', photog: 'photography', phren: 'phrenology', phys: 'physics', physiol: 'physiology',
  polit: 'politics', print: 'printing', pron: 'pronunciation', pros: 'prosody', psychol: 'psychology', rhet: 'rhetoric',
  script: 'scripture', sculp: 'sculpture', surg: 'surgery', surv: 'surveying', teleg: 'telegraphy', theat: 'theater',
  theol: 'theology', trig: 'trigonometry', typog: 'typography', univ: 'universities', veter: 'veterinary', zool: 'zoology',
  pyrotech: 'pyrotechny', photom: 'photometry', lit: 'literature', agr: 'agriculture', vet: 'veterinary', bibl: 'scripture',
  technol: 'technology', chronol: 'chronology', f: 'french', sp: 'spanish', heb: 'hebrew', teut: 'teutonic', am: 'american',
  eng: 'english', gr: 'greek', rom: 'roman', lat: 'latin', scot: 'scottish', amer: 'american', scand: 'scandinavian',
  hind: 'hindu', egypt: 'egyptian', moham: 'mohammedan', class: 'classical', anc: 'ancient', o: 'old', feud: 'feudal',
}))

/** What an abbreviation stands for before another word. */
// prettier-ignore
const QUALIFIERS = new Map(Object.entries({
  physiol: 'physiological', med: 'medical', nat: 'natural', phys: 'physical', polit: 'political', org: 'organic',
  mar: 'maritime', civ: 'civil', crim: 'criminal', internat: 'international', hydraul: 'hydraulic', bot: 'botanical',
  mech: 'mechanical', chem: 'chemical', elec: 'electrical', com: 'commercial', metal: 'metal', nav: 'naval', anal: 'analytical',
}))

// prettier-ignore
const REGISTERS = Object.entries({
  obsolete: /\bobs(?:olete)?\b/, obsolescent: /\bobsoles/, rare: /^r\b|(?:or|&|,) r\b|\brare\b/, archaic: /\barchaic/,
  colloquial: /\bcoll(?:o[qg]|\b)|\bfamiliar\b|\binformal/, slang: /\bslang/, cant: /\bcant\b/, vulgar: /\blow\b|\bvulgar/,
  poetic: /\bpoet/, figurative: /\bfig(?:\b|urativ)/, humorous: /\bhumorous|\bjoc[ou]|\bludicrous|\bsportive|\bburlesque|\bplayful/,
  provincial: /\bprov\b|\bprovincial|\bdial\b/, local: /\blocal\b/, scottish: /\bscot/, irish: /\bireland|\birish/,
  american: /\bu\. ?s\b/, british: /(?<!prov\. ?)\beng(?:land)?\b|\bbrit/, australian: /\baustralia/, canadian: /\bcanad/,
  indian: /\bindia\b|\beast indies/, 'south african': /\bsouth africa/, recent: /\brecent\b/, gallicism: /\bgallicism/,
  latinism: /\blatinism/,
})

const spelt = new Map<string, readonly string[]>()

/** The labels in a parenthesis before a definition, such as `Bot. & Zool.`, or none if it holds something else. */
export function domainsOf(written: string): readonly string[] {
  let labels = spelt.get(written)
  if (!labels) spelt.set(written, (labels = spellDomains(written)))
  return labels
}

/** Whether a parenthesis in the midst of a definition is a domain, and not a name. */
export function isDomain(written: string): boolean {
  return written === 'Law' || (written.endsWith('.') && SUBJECTS.has(written.split(/[. ]/)[0].toLowerCase()))
}

function spellDomains(written: string): string[] {
  const plain = written.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('æ', 'ae')
  // A label has capitals on all but its last word, which tells it from a remark or a pronunciation.
  if (
    !/^(?:fig\.|[A-Z][A-Za-z.,&' -]+)$/.test(plain) ||
    / (?!of |and |or )[a-z]\S* |^(?:In|Of|With|Used|Usually|Often|As|An?|The|See|Also) /.test(plain)
  )
    return []
  return plain
    .toLowerCase()
    .split(/[&,]| and | or /)
    .map((part) => part.replace(/[. ]+/g, ' ').trim())
    .filter((part) => part.length > 1 && part !== 'etc')
    .map((part) => DOMAINS.get(part) ?? part.split(' ').map(spellWord).join(' '))
}

function spellWord(word: string, place: number, words: string[]): string {
  return (place < words.length - 1 ? QUALIFIERS.get(word) : undefined) ?? SUBJECTS.get(word) ?? word
}

/** The labels in a pair of square brackets, such as `Obs. or Prov. Eng.`. */
export function registersOf(written: string): string[] {
  if (written === 'Obs.') return ['obsolete']
  // Etymologies and variant spellings name languages and registers too, but are longer or have a reference.
  if (written.length > 45 || /[{√]|^(?:Cf|From|Of|Written|Prov\. [EFG]\.)|\bfr\./.test(written)) return []
  const small = written.toLowerCase()
  return REGISTERS.filter(([, pattern]) => pattern.test(small)).map(([label]) => label)
}
