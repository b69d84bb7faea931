import type { ParagraphKind } from './book.ts'
import { cleanCharacters } from './characters.ts'

/** A stretch of text in one style. */
export interface Run {
  readonly text: string
  readonly italic?: boolean
  /** The label of the printed page that starts here. */
  readonly page?: string
}

/** A line as the source has it: a line of verse, a piece of wrapped prose or a whole paragraph. */
export interface Line {
  readonly runs: readonly Run[]
  /** The runs' text, clean and trimmed. */
  readonly text: string
  readonly indent: number
}

/** Lines that the source sets together, such as those between two blank lines. */
export interface Group {
  readonly lines: readonly Line[]
  /** Given only where markup states it. */
  readonly kind?: ParagraphKind
  /** The depth of a marked heading, from 1. */
  readonly level?: number
  /** How many blank lines stand above. */
  readonly gap?: number
}

export interface Metadata {
  readonly title?: string
  readonly author?: string
  readonly edition?: string
}

/** What the reader of each format gives: only what the file itself says, with nothing inferred yet. */
export interface Draft extends Metadata {
  readonly groups: readonly Group[]
  /** Whether a typesetter broke the lines, so that a hyphen at the end of one is probably not the author's. */
  readonly typeset?: boolean
  /** Whether italics are written _like this_. */
  readonly underscored?: boolean
}

export function lineOf(runs: readonly Run[]): Line {
  const source = cleanCharacters(runs.map((run) => run.text).join(''))
  return { runs, text: source.trim(), indent: source.length - source.trimStart().length }
}
