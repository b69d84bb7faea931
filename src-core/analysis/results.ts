/** What analysis makes. All of it can be thrown away and made again. Senses are given by their keys. */
import type { Field, Kind } from '../candidates/fields.ts'
import type { Order } from '../settling/settle.ts'
import type { Span } from '../span.ts'
import type { MethodName, Settings } from './settings.ts'

/** What made an analysis, so that a paper can cite it. */
export interface Provenance {
  readonly twofold: string
  readonly dictionary: string
  readonly method: MethodName
  readonly model: string | null
  /** Those that were set. */
  readonly options?: Settings['lesk'] & Pick<Settings, 'settling'>
}

/** A passage as pictured, and as meant. */
export const SIDES = ['pictured', 'meant'] as const
export type Side = (typeof SIDES)[number]

/** Fixes a word's sense in one reading. In the meant reading a `sense` of null is "carried over". */
export interface Pin extends Span {
  readonly reading: 'ordinary' | Side
  readonly sense: string | null
}

export interface WordResult extends Span {
  readonly lemma: string
  readonly pos: string
  readonly sense: string | null
  /** Its best sense that is unlike `sense`. */
  readonly rival: string | null
  /** The chance that MIPVU would mark it, dead metaphors included. */
  readonly metaphor: number | null
}

/** Words that are consistent in more than one way. `words` holds where each starts. */
export interface GroupResult {
  readonly words: number[]
  /** Best first, with the nats that each is behind the best and the orders of settling that reach it. */
  readonly readings: { senses: (string | null)[]; score: number; orders: Order[] }[]
}

export interface PassageResult extends Span {
  /** How many consistent readings it has: the product over its groups. */
  readonly readings: number
  readonly ordersAgree: boolean
  /** False where the search reached its limit, so that there may be more readings. */
  readonly complete: boolean
  readonly groups: GroupResult[]
}

export interface Pivot extends Span {
  readonly lemma: string
  readonly pictured: string | null
  /** Null when the pictured sense is carried over to the topic. */
  readonly meant: string | null
  readonly definitions: Record<Side, string | null>
  readonly confidence: Record<Side, number>
}

export interface CandidateReading {
  /** The words that support the pivots' senses. */
  readonly support: Span[]
  /** The other words whose sense here is not their ordinary one. */
  readonly changes: (Span & { sense: string | null })[]
}

/** One figure. Its span runs from its first pivot to its last. */
export interface Candidate extends Span {
  readonly passage: Span
  readonly kind: Kind
  /** The chance that it is a live figure. */
  readonly score: number
  /** What candidates are ordered by, from 0 to 1. */
  readonly striking: number
  readonly pivots: Pivot[]
  readonly topic: Span | null
  readonly source: Field | null
  readonly target: Field | null
  readonly confidence: Record<'kind' | 'topic' | 'source' | 'target', number>
  readonly readings: Record<Side, CandidateReading>
}

/** The results for a stretch of a book, each list in the order of the text. */
export interface Results {
  readonly passages: PassageResult[]
  readonly words: WordResult[]
  readonly candidates: Candidate[]
}

export function joinResults(parts: readonly Results[]): Results {
  return {
    passages: parts.flatMap((part) => part.passages),
    words: parts.flatMap((part) => part.words),
    candidates: parts.flatMap((part) => part.candidates),
  }
}

export function mostStrikingFirst(a: Candidate, b: Candidate): number {
  return b.striking - a.striking || a.start - b.start
}

/** Chances are given to three places, which is more than they are good for. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000
}
