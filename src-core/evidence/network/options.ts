/** How a network is wired and run. A number that is 0 turns its part off. */
export interface NetworkOptions {
  /** Rounds of word, senses, words of their definitions. `Infinity` is the whole dictionary. */
  readonly depth: number
  /** The weight of the inhibitory link between two senses of a word. */
  readonly inhibition: number
  /** A sense is linked to its domain and register labels, and one of a narrow register rests lower. */
  readonly labels: boolean
  /** The link to a definition's genus is stronger than those to its differentiae. */
  readonly genus: boolean
  /** A node for each homograph stands between a word and its senses. */
  readonly homographs: boolean
  /** A link to a word that few definitions use is stronger. */
  readonly rarity: boolean
  /** A sense is also linked to the words of the definitions one relation away. */
  readonly relations: boolean
  /** A sense is also linked to the words of its examples. */
  readonly examples: boolean
  /** A sense with few relations rests lower. */
  readonly restingLevels: boolean
  /** Whether the counts of senses are used at all. */
  readonly frequency: boolean
  /** Nats for a whole activation. It changes with the wiring, which sets how active senses get. */
  readonly weight: number
}

/** The network as Ide and Véronis ran it. */
export const PAPER_NETWORK: NetworkOptions = {
  depth: 2,
  inhibition: 0.5,
  labels: false,
  genus: false,
  homographs: false,
  rarity: false,
  relations: false,
  examples: false,
  restingLevels: false,
  frequency: false,
  weight: 10,
}

/** For the words of a passage. */
export const DEFAULT_NETWORK: NetworkOptions = {
  ...PAPER_NETWORK,
  depth: 1,
  inhibition: 0.05,
  rarity: true,
  relations: true,
  examples: true,
  restingLevels: true,
  frequency: true,
}

/** For mapping senses. Inhibition is low, so that several may stay active. */
export const MAPPING_NETWORK: NetworkOptions = {
  ...DEFAULT_NETWORK,
  genus: true,
  restingLevels: false,
  frequency: false,
}
