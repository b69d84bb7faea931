import { contains, type Span } from '../span.ts'
import type { Pin } from './results.ts'
import { shifted } from './shift.ts'

/** Part of a book, small enough to send to another process. Its spans count from its own start. */
export interface Excerpt {
  readonly text: string
  /** Where it starts in the book. */
  readonly offset: number
  readonly paragraphs: readonly Span[]
  readonly pins: readonly Pin[]
}

/** `span` is a section, or one passage. */
export function excerptOf(text: string, span: Span & { paragraphs?: readonly Span[] }, pins: readonly Pin[] = []): Excerpt {
  const { start, end } = span
  return {
    text: text.slice(start, end),
    offset: start,
    paragraphs: (span.paragraphs ?? [{ start, end }]).map((paragraph) => shifted(paragraph, -start)),
    pins: pins.filter((pin) => contains(span, pin)).map((pin) => shifted(pin, -start)),
  }
}
