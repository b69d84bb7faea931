/** What the scholar does to a book's divisions. None of it touches the text. */
import type { Book, Chapter } from '../books/book.ts'
import { indexAt, quote } from '../span.ts'

/** A new division is named by this many characters of its first paragraph. */
const TITLE_LENGTH = 50

/** Starts a new division at the paragraph that holds `offset`. */
export function splitAt({ text, chapters, paragraphs }: Book, offset: number): Chapter[] {
  const paragraph = indexAt(paragraphs, offset)
  const { start, end } = paragraphs[paragraph]
  const index = indexAt(chapters, start)
  if (chapters[index].start === start) return [...chapters]
  const opening = quote(text, { start, end: Math.min(end, start + TITLE_LENGTH) })
  const title = end - start > TITLE_LENGTH ? opening.replace(/\s+\S*$/, '…') : opening
  return chapters.toSpliced(
    index,
    1,
    { ...chapters[index], end: paragraphs[paragraph - 1].end },
    { ...chapters[index], start, title },
  )
}

export function mergeWithPrevious(chapters: readonly Chapter[], index: number): Chapter[] {
  return chapters.toSpliced(index - 1, 2, { ...chapters[index - 1], end: chapters[index].end })
}

/** A title for a tight space: "47. The Mat-Maker". */
export function shortTitle(title: string, length: number): string {
  const short = title.replace(/^chapter (?=\S+ \S)/i, '').replace(/\.$/, '')
  return short.length > length ? `${short.slice(0, length - 1)}…` : short
}

/** Where a new book opens: at its first chapter, if front matter stands before that. */
export function openingOf({ chapters }: Book): number {
  const first = chapters.find(({ title }) => /^(?:chapter|letter) /i.test(title))
  return first && /^\w+ (?:1|i|one)\b/i.test(first.title) ? first.start : 0
}
