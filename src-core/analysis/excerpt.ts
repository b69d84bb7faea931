import { contains, shifted, type Span } from '../span.ts'
import type { Pin } from './results.ts'

/** Part of a book, small enough to send to another process. Its spans count from its own start. */
export interface Excerpt {
  readonly text: string
  /** Where it starts in the book. */
  readonly offset: number
  readonly paragraphs: readonly Span[]
  readonly pins: readonly Pin[]
  /** Words that the scholar wants explained as a figure. */
  readonly picked: readonly Span[]
}

/** `paragraphs` are in order. A run of whole passages will do for a paragraph. */
export function excerptOf(
  text: string,
  paragraphs: readonly Span[],
  pins: readonly Pin[] = [],
  picked: readonly Span[] = [],
): Excerpt {
  const whole = { start: paragraphs[0].start, end: paragraphs[paragraphs.length - 1].end }
  const local = <Item extends Span>(items: readonly Item[]): Item[] =>
    items.filter((item) => contains(whole, item)).map((item) => shifted(item, -whole.start))
  return {
    text: text.slice(whole.start, whole.end),
    offset: whole.start,
    paragraphs: local(paragraphs),
    pins: local(pins),
    picked: local(picked),
  }
}
