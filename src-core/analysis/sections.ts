import { isAnalysed, type Book } from '../books/book.ts'
import { hull, type Span } from '../span.ts'

/** A run of paragraphs: the unit in which work is shared among cores, stored, and resumed. */
export interface Section extends Span {
  readonly paragraphs: readonly Span[]
}

/** Characters to a section: about half a second's work, so that highlights arrive steadily. */
const SECTION_LENGTH = 4000

export function sectionsOf(book: Pick<Book, 'text' | 'paragraphs'>): Section[] {
  const runs: Span[][] = []
  for (const { start, end } of book.paragraphs
    .filter(isAnalysed)
    .flatMap((each) => piecesOf(book.text, each))) {
    const run = runs.at(-1)
    if (run && end - run[0].start <= SECTION_LENGTH) run.push({ start, end })
    else runs.push([{ start, end }])
  }
  return runs.map((paragraphs) => ({ ...hull(paragraphs), paragraphs }))
}

/** A paragraph this long is a whole book with no blank lines. No novelist's runs to it. */
const ENDLESS = 50_000

/** Cuts an endless paragraph into sections, at the end of a sentence where there is one and else at a space. */
function piecesOf(text: string, { start, end }: Span): Span[] {
  const pieces: Span[] = []
  let from = start
  while (end - start > ENDLESS && end - from > 2 * SECTION_LENGTH) {
    const ahead = text.slice(from + SECTION_LENGTH, end)
    const sentenceEnd = ahead.slice(0, SECTION_LENGTH).search(/(?<=\p{Ll}{3}[.!?]["”’]?)\s\P{Ll}/u)
    const space = sentenceEnd < 0 ? ahead.search(/\s/) : sentenceEnd
    if (space < 0) break
    pieces.push({ start: from, end: from + SECTION_LENGTH + space })
    from += SECTION_LENGTH + space + 1
  }
  return [...pieces, { start: from, end }]
}
