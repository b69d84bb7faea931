import { hull, within, type Span } from '../span.ts'
import { passagesIn } from '../words/passages.ts'

/** Cuts a span at its blank lines. */
export function paragraphSpans(text: string, span: Span): Span[] {
  let end = span.start - 2
  return text
    .slice(span.start, span.end)
    .split('\n\n')
    .map(({ length }) => ({ start: end + 2, end: (end += 2 + length) }))
    .filter((paragraph) => paragraph.start < paragraph.end)
}

/** Finds the sentence or sentences that hold a span. Each paragraph is cut into sentences once at most. */
export function passageFinder(text: string): (span: Span) => Span {
  const paragraphs = paragraphSpans(text, { start: 0, end: text.length })
  const known = new Map<Span, Span[]>()
  function sentencesIn(paragraph: Span): Span[] {
    const sentences = known.get(paragraph) ?? passagesIn(text, paragraph)
    known.set(paragraph, sentences)
    return sentences
  }
  return (span) =>
    hull([span, ...within(paragraphs, span).flatMap((paragraph) => within(sentencesIn(paragraph), span))])
}
