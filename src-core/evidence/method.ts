import type { Candidate, Pin } from '../analysis/results.ts'
import type { Sense } from '../dictionary/dictionary.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import type { Option, Passage } from '../words/words.ts'
import type { Links } from './links.ts'

/** For each word, how well each of its options fits its place, in nats. The options are in the dictionary's order. */
export type Fits = readonly ReadonlyMap<Option, number>[]

/** What a method makes of one passage. */
export interface Weighing {
  readonly fits: Fits
  /** For each word, the chance that MIPVU would mark it, if the method can tell. */
  readonly metaphor?: readonly number[]
  candidates(settled: SettledPassage, pins: readonly Pin[]): Promise<Candidate[]>
  /** Explains as one figure the words that the scholar has picked. */
  figure(settled: SettledPassage, pins: readonly Pin[], pivots: readonly number[]): Promise<Candidate>
}

/** One kind of evidence. All kinds are settled in the same way. */
export interface Method {
  readonly links: Links
  weigh(passage: Passage): Promise<Weighing>
  /** Whether two senses are far enough apart for one to be the other's rival. */
  unlike(a: Sense, b: Sense): boolean
}
