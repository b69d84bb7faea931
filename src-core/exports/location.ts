import { isAnalysed, type Book } from '../books/book.ts'
import { indexAt, type Span } from '../span.ts'

/** Where a span stands, as a reader would look it up. */
export interface Location {
  readonly chapter: string
  /** Its first paragraph and, if that is another, its last. Empty in a heading or apparatus. */
  readonly paragraphs: readonly number[]
  /** Its first page and, if that is another, its last. Empty if the source has no pages. */
  readonly pages: readonly string[]
  /** The chapter that it ends in, if that is another. */
  readonly lastChapter: string | null
}

/** Each paragraph's number within its chapter, from 1. Headings and apparatus have none. */
export function paragraphNumbers({ chapters, paragraphs }: Book): (number | null)[] {
  const counts = new Map<number, number>()
  return paragraphs.map((paragraph) => {
    if (!isAnalysed(paragraph)) return null
    const chapter = indexAt(chapters, paragraph.start)
    const number = (counts.get(chapter) ?? 0) + 1
    counts.set(chapter, number)
    return number
  })
}

export function locator(book: Book): (span: Span) => Location {
  const numbers = paragraphNumbers(book)
  return ({ start, end }) => {
    const ends = (items: readonly { start: number }[]): number[] => [
      ...new Set([indexAt(items, start), indexAt(items, Math.max(start, end - 1))]),
    ]
    const [chapter, lastChapter = null] = ends(book.chapters).map(
      (at) => book.chapters[Math.max(0, at)].title,
    )
    return {
      chapter,
      paragraphs: ends(book.paragraphs)
        .slice(0, lastChapter === null ? 2 : 1)
        .flatMap((at) => numbers[at] ?? []),
      pages: ends(book.pages).flatMap((at) => book.pages[at]?.label ?? []),
      lastChapter,
    }
  }
}
