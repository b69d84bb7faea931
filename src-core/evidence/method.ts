import type { Candidate, Pin } from '../analysis/results.ts'
import type { Sense } from '../dictionary/dictionary.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import type { Option, Passage } from '../words/words.ts'
import type { Links } from './links.ts'
import type { Overlap } from './overlap.ts'

/** For each word, how well each of its options fits its place, in nats. The options are in the dictionary's order. */
export type Fits = readonly ReadonlyMap<Option, number>[]

/** A way by which activation reaches a sense. */
export interface Path {
  /** The word of the passage that it starts at. */
  readonly from: number
  /** From that word to the sense, both included. A sense is named by its lemma. */
  readonly nodes: { kind: 'word' | 'sense'; name: string; definition?: string; activation: number }[]
  readonly strength: number
}

/** What a method makes of one passage. */
export interface Weighing {
  readonly fits: Fits
  /** For each word, the chance that MIPVU would mark it, if the method can tell. */
  readonly metaphor?: readonly number[]
  /** The strongest paths into a sense of a word, if the method has a network. */
  paths?(word: number, sense: Sense): Path[]
  candidates(settled: SettledPassage, pins: readonly Pin[]): Promise<Candidate[]>
  /** Explains as one figure the words that the scholar has picked. */
  figure(settled: SettledPassage, pins: readonly Pin[], pivots: readonly number[]): Promise<Candidate>
}

/** One kind of evidence. All kinds are settled in the same way. */
export interface Method {
  readonly links: Links
  /** Names the words that two senses share, for Lesk's table. */
  readonly overlap: Overlap
  /** Several at once are quicker, and each is weighed as it would be alone. */
  weigh(passages: readonly Passage[]): Promise<Weighing[]>
  /** How good a rival `other` is, given its fit and the sum of its links. It is -Infinity if it is too like `chosen`. */
  rivalry(chosen: Sense, other: Sense, fit: number, links: number): number
}
