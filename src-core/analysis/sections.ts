import { isAnalysed, type Book } from '../books/book.ts'
import { hull, type Span } from '../span.ts'

/** A run of paragraphs: the unit in which work is shared among cores, stored, and resumed. */
export interface Section extends Span {
  readonly paragraphs: readonly Span[]
}

/** Characters to a section: about half a second's work, so that highlights arrive steadily. */
const SECTION_LENGTH = 4000

export function sectionsOf(book: Pick<Book, 'paragraphs'>): Section[] {
  const runs: Span[][] = []
  for (const { start, end } of book.paragraphs.filter(isAnalysed)) {
    const run = runs.at(-1)
    if (run && end - run[0].start <= SECTION_LENGTH) run.push({ start, end })
    else runs.push([{ start, end }])
  }
  return runs.map((paragraphs) => ({ ...hull(paragraphs), paragraphs }))
}
