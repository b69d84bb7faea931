/** The choices that Lesk's paper leaves open, and the three things that Twofold adds to his method. */
export interface LeskOptions {
  /** Content words further apart than this are not linked. */
  readonly window: number | 'sentence'
  /** A link is divided by the distance between its words. */
  readonly distance: boolean
  /** A word that an entry uses five times counts five times, and not once. */
  readonly counted: boolean
  /** An overlap is divided by the lengths of its two entries. */
  readonly length: boolean
  readonly examples: boolean
  /** The definitions of a word's compounds count as part of its entry, as *fruit fly* does under *fruit*. */
  readonly compounds: boolean
  /** So do the definitions of the senses that WordNet relates to it. */
  readonly neighbours: boolean
  /** A word that few entries use counts for more. */
  readonly rarity: boolean
  /** A common sense starts ahead. */
  readonly frequency: boolean
}

export type LeskSwitch = Exclude<keyof LeskOptions, 'window'>

/** What each switch is called, where the scholar sets it. */
export const LESK_SWITCHES: Record<LeskSwitch, string> = {
  distance: 'Weigh by distance',
  counted: 'Count a repeated word each time',
  length: 'Weigh by entry length',
  examples: 'Use examples',
  compounds: 'Use compounds',
  neighbours: 'Use related senses',
  rarity: 'Weigh rare words more',
  frequency: 'Favour common senses',
}

export const SHIPPED_LESK: LeskOptions = {
  window: 10,
  distance: true,
  counted: true,
  length: true,
  examples: true,
  compounds: false,
  neighbours: true,
  rarity: true,
  frequency: true,
}

/** Shared words and nothing else. */
export const PLAIN_OVERLAP: LeskOptions = {
  window: 10,
  distance: false,
  counted: false,
  length: false,
  examples: false,
  compounds: false,
  neighbours: false,
  rarity: false,
  frequency: false,
}
