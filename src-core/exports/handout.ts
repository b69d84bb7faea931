import type { Book, ParagraphKind } from '../books/book.ts'
import { within } from '../span.ts'
import { sourceOf } from './citation.ts'
import { colophonInWords } from './colophon.ts'
import { entriesOf, type Entry } from './entry.ts'
import { countsAsFigure, italicMark, marksOf, piecesOf, type Piece } from './pieces.ts'
import type { Report } from './report.ts'

export interface Block {
  /** A `chapter` is the heading that opens one. */
  readonly kind: ParagraphKind | 'chapter'
  readonly pieces: readonly Piece[]
  /** The entries whose references are in it. */
  readonly notes: readonly Entry[]
}

/** What the formats for reading lay out, in this order. */
export interface Handout {
  readonly title: string
  readonly source: string
  readonly memo: string
  /** How many passages there are, and how to read their marks. */
  readonly summary: string
  /** The book's text. Empty unless the whole book is exported. */
  readonly blocks: readonly Block[]
  readonly entriesHeading: string | null
  /** The passages. After the whole book, only those that have no place in it. */
  readonly entries: readonly Entry[]
  readonly colophon: string
}

export function handoutOf(report: Report): Handout {
  const { book, annotations, title, memo } = report
  const frame = {
    title,
    memo: memo.trim(),
    source: sourceOf(book),
    summary: summaryOf(report),
    colophon: colophonInWords(report),
  }
  if (!report.wholeBook)
    return { ...frame, blocks: [], entriesHeading: null, entries: entriesOf(book, annotations) }

  const placed = annotations
    .filter(({ unplaced }) => unplaced === undefined)
    .map((annotation) => ({ annotation, reference: marksOf(annotation).at(-1)?.end ?? annotation.end }))
    .sort((a, b) => a.reference - b.reference)
    .map(({ annotation }) => annotation)
  const entries = entriesOf(book, [
    ...placed,
    ...annotations.filter(({ unplaced }) => unplaced !== undefined),
  ])
  const { blocks, noted } = annotatedText(book, entries)
  const rest = entries.filter((entry) => !noted.has(entry))
  return { ...frame, blocks, entriesHeading: rest.length > 0 ? 'Unplaced annotations' : null, entries: rest }
}

function summaryOf({ annotations, wholeBook }: Report): string {
  const { length } = annotations
  const sentences = [
    `${length.toLocaleString('en')} ${wholeBook ? 'annotation' : 'passage'}${length === 1 ? '' : 's'}.`,
    annotations.some(countsAsFigure) &&
      'Bold words are pivots: each has a basic meaning, as pictured, and a contextual one, as meant.',
    !annotations.every(countsAsFigure) && 'Underlined words have a plain note, or were rejected.',
  ]
  return sentences.filter(Boolean).join(' ')
}

function annotatedText(book: Book, entries: readonly Entry[]): { blocks: Block[]; noted: Set<Entry> } {
  const drafts = book.paragraphs.map((paragraph) => ({
    ...paragraph,
    marks: within(book.italics, paragraph).map(italicMark),
    notes: new Array<Entry>(),
  }))
  for (const entry of entries.filter(({ location }) => location)) {
    const parts = marksOf(entry.annotation).flatMap((mark) =>
      within(drafts, mark).map((draft) => ({ draft, mark })),
    )
    parts.forEach(({ draft, mark }, index) => {
      const isLast = index === parts.length - 1
      draft.marks.push(isLast ? { ...mark, note: entry.number } : mark)
      if (isLast) draft.notes.push(entry)
    })
  }

  const titles = new Map(book.chapters.map(({ start, title }) => [start, title]))
  const blocks = drafts.flatMap((draft): Block[] => {
    const block = { kind: draft.kind, pieces: piecesOf(book.text, draft, draft.marks), notes: draft.notes }
    const title = titles.get(draft.start)
    if (title !== undefined && draft.kind === 'heading') return [{ ...block, kind: 'chapter' }]
    if (title === undefined || book.chapters.length === 1) return [block]
    return [
      { kind: 'chapter', pieces: piecesOf(title, { start: 0, end: title.length }, []), notes: [] },
      block,
    ]
  })
  return { blocks, noted: new Set(drafts.flatMap(({ notes }) => notes)) }
}
