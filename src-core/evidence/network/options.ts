/** How a network is wired and run. */
export interface NetworkOptions {
  /** Rounds of words, their senses, and the words of those senses' definitions. `Infinity` is the whole dictionary. */
  readonly depth: number
  /** The weight of the inhibitory link between two senses of a word. Near 1 the winner takes all. */
  readonly inhibition: number
  /** The weight from a sense to the words of its definition, before damping. At 1 it favours well-connected senses. */
  readonly feedback: number
  /** A sense is linked to its domain and register labels, and one of a narrow register rests lower. */
  readonly labels: boolean
  /** The link to a definition's genus is stronger than those to its differentiae. */
  readonly genus: boolean
  /** A node for each homograph stands between a word and its senses, which inhibit one another less. */
  readonly homographs: boolean
  /** A link to a word that few definitions use is stronger. */
  readonly rarity: boolean
  /** A sense is also linked to the words of the definitions one relation away. */
  readonly relations: boolean
  /** A sense is also linked to the words of its examples. */
  readonly examples: boolean
  /** A sense with few relations rests lower. This stands in for the counts of senses, and adds nothing to them. */
  readonly restingLevels: boolean
  /** Whether the counts of senses are used. */
  readonly frequency: boolean
}

/** The network as Ide and Véronis describe it. */
export const PAPER_NETWORK: NetworkOptions = {
  depth: 2,
  inhibition: 0.8,
  feedback: 0.5,
  labels: false,
  genus: false,
  homographs: false,
  rarity: false,
  relations: false,
  examples: false,
  restingLevels: false,
  frequency: false,
}

/** For the words of a passage. Inhibition is low because settling, and not the network, picks the one sense. */
export const DEFAULT_NETWORK: NetworkOptions = {
  ...PAPER_NETWORK,
  depth: 1,
  inhibition: 0.02,
  feedback: 1,
  labels: true,
  rarity: true,
  relations: true,
  examples: true,
  frequency: true,
}

/** For mapping a sense. The low inhibition leaves several targets active, for one to many. */
export const MAPPING_NETWORK: NetworkOptions = {
  ...DEFAULT_NETWORK,
  feedback: PAPER_NETWORK.feedback,
  genus: true,
  examples: false,
  frequency: false,
}
