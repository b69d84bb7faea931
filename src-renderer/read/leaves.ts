import type { Book, Paragraph } from '../../src-core/books/book.ts'
import { within } from '../../src-core/span.ts'

/** What the page shows at once: a chapter, or part of one that is too long to lay out without a wait. */
export interface Leaf {
  readonly chapter: number
  readonly start: number
  readonly end: number
  readonly paragraphs: Paragraph[]
}

/** In characters. Few chapters of a novel are longer. */
const LONGEST_LEAF = 50_000

export function leavesOf({ chapters, paragraphs }: Book): Leaf[] {
  return chapters.flatMap((span, chapter) => {
    const leaves: Paragraph[][] = []
    for (const paragraph of within(paragraphs, span)) {
      const last = leaves.at(-1)
      if (last && paragraph.end - last[0].start <= LONGEST_LEAF) last.push(paragraph)
      else leaves.push([paragraph])
    }
    return leaves.map((own) => ({
      chapter,
      start: own[0].start,
      end: own[own.length - 1].end,
      paragraphs: own,
    }))
  })
}
