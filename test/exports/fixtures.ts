import * as fc from 'fast-check'
import type { Book } from '../../src-core/books/book.ts'
import { bookFromText } from '../../src-core/books/read-book.ts'
import type { ExportFormat, Report } from '../../src-core/exports/report.ts'
import { writeExport } from '../../src-core/exports/write-export.ts'
import type { Span } from '../../src-core/span.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import { paragraphSpans, passageFinder } from '../../src-core/moving/passages.ts'
import { noteOn } from '../../src-core/work/suggestions.ts'

export const SEEDED = { seed: 1851, numRuns: 60 }

export const MOBY_DICK = `CHAPTER 1. Loomings.

Call me Ishmael. Some years ago—never mind how long precisely—having little or no money in my purse, I thought I would sail about a little and see the watery part of the world.

It is a way I have of driving off the spleen. Whenever it is a damp, drizzly November in my soul, I account it _high time_ to get to sea as soon as I can.

CHAPTER 2. The Mat-Maker.

It was a cloudy, sultry afternoon. It seemed as if this were the Loom of Time, and I myself were a shuttle mechanically weaving and weaving away at the Fates.

The ribs and terrors in the whale,
Arched over me a dismal gloom,
While all God’s sun-lit waves rolled by,
And lift me deepening down to doom.
`

const plain = bookFromText('Moby Dick', MOBY_DICK)

export const book: Book = {
  ...plain,
  author: 'Herman Melville',
  edition: 'Harper, 1851',
  pages: [
    { start: 0, label: '1' },
    { start: plain.text.indexOf('drizzly'), label: '2' },
    { start: plain.text.indexOf('CHAPTER 2'), label: '237' },
  ],
}

/** The span of some words, at their first occurrence or a later one. */
export function spanOf(text: string, words: string, occurrence = 0): Span {
  let start = -1
  for (let count = 0; count <= occurrence; count++) {
    start = text.indexOf(words, start + 1)
    if (start < 0) throw new Error(`“${words}” does not occur ${occurrence + 1} times`)
  }
  return { start, end: start + words.length }
}

export function noteAt(text: string, span: Span, changes: Partial<Annotation> = {}): Annotation {
  return {
    ...noteOn(text, span, passageFinder(text)(span)),
    modified: '2026-05-01T10:00:00.000Z',
    ...changes,
  }
}

export function pivotAt(
  text: string,
  span: Span,
  pictured = 'a sense',
  meant: string | null = null,
): Annotation['pivots'][number] {
  const lemma = text.slice(span.start, span.end).toLowerCase()
  return {
    ...span,
    lemma,
    pictured: `${lemma}%1:06:00::`,
    meant: meant && `${lemma}%1:26:00::`,
    definitions: { pictured, meant },
    confidence: { pictured: 0.9, meant: 0.6 },
  }
}

export function figureAt(
  text: string,
  span: Span,
  changes: Partial<Annotation> = {},
  details: Partial<Annotation['details']> = {},
): Annotation {
  const note = noteAt(text, span, {
    status: 'accepted',
    pivots: [pivotAt(text, span)],
    score: 0.8,
    striking: 0.7,
    ...changes,
  })
  return { ...note, details: { ...note.details, kind: 'metaphor', relation: 'indirect', ...details } }
}

const at = (words: string): Span => spanOf(book.text, words)

export const loom = figureAt(
  book.text,
  at('Loom of Time, and I myself were a shuttle'),
  {
    pivots: [
      pivotAt(book.text, spanOf(book.text, 'Loom', 1), 'a textile machine for weaving yarn into a textile'),
      pivotAt(book.text, at('shuttle'), 'bobbin that passes the weft thread between the warp threads'),
    ],
    topic: at('Time'),
    dropped: [at('Fates')],
    support: { pictured: [at('weaving')], meant: [at('myself')] },
    setByScholar: ['subject'],
    guesses: ['target'],
    tags: ['weaving', 'fate'],
    note: 'Necessity is the warp.\nFree will is the shuttle.',
    annotator: 'first reader',
  },
  { kind: 'simile', relation: 'direct', signal: 'as if', source: 'cloth', target: 'time', subject: 'fate' },
)

export const november = figureAt(
  book.text,
  at('November'),
  {
    pivots: [pivotAt(book.text, at('November'), 'the month before December', 'a time of gloom')],
    status: 'unsure',
  },
  { widlii: true },
)

export const rejected = figureAt(book.text, at('watery'), { status: 'rejected' })

export const hymn = noteAt(book.text, at('whale,\nArched over me'), { note: 'Father Mapple’s hymn.' })

const WHITE_JACKET = 'I felt some inert, soiled fish of the sea brush my side.'

export const lost = figureAt(WHITE_JACKET, spanOf(WHITE_JACKET, 'soiled'), {
  id: 'lost',
  unplaced: WHITE_JACKET,
  note: 'A misprint?',
})

export function reportOf(changes: Partial<Report> = {}): Report {
  return {
    book,
    title: 'Weaving',
    memo: 'Threads, literal and figurative.',
    annotations: [loom, november, rejected, hymn, lost],
    made: { twofold: '0.0.9', dictionary: 'WordNet 3.0', method: 'context', model: 'encoder-1a2b' },
    settings: 'the collection “Weaving”',
    date: '2026-05-02T09:30:00.000Z',
    wholeBook: false,
    ...changes,
  }
}

export async function exported(
  format: Exclude<ExportFormat, 'pdf' | 'docx'>,
  changes: Partial<Report> = {},
): Promise<string> {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await writeExport(format, reportOf(changes)))
}

/** A book of exactly this text, with none of the cleaning that reading a file does. */
export function rawBook(text: string): Book {
  const whole = { start: 0, end: text.length }
  const paragraphs = paragraphSpans(text, whole).map((span) => ({ ...span, kind: 'prose' as const }))
  return {
    title: 'Any text',
    author: null,
    edition: null,
    text,
    chapters: [{ ...whole, title: 'One' }],
    paragraphs,
    italics: [],
    pages: [],
  }
}

const PIECES = [
  'whale',
  'sea',
  'the',
  ' ',
  ' ',
  ' ',
  '. ',
  '🐋',
  '👩‍👩‍👧',
  '𝔄hab',
  'e\u0301',
  '鯨',
  '\r\n',
  '\n',
  '\n\n',
  '-',
  '=',
  '“',
  '"',
  ',',
  '<b>',
  '&',
  '*',
  '_',
]

/** Any text, with figures that start and end anywhere between its code points. */
export const anyAnnotatedText = fc
  .tuple(
    fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 60, size: 'max' }),
    fc.array(fc.tuple(fc.nat(), fc.nat(), fc.string({ unit: 'binary' })), { maxLength: 6 }),
  )
  .map(([pieces, choices]) => {
    const text = pieces.join('')
    const points = [...text]
    const offset = (count: number): number => points.slice(0, count).join('').length
    const annotations = choices.map(([first, length, note], index) => {
      const start = first % points.length
      const span = { start: offset(start), end: offset(start + 1 + (length % 12)) }
      const topic = { start: 0, end: offset(1) }
      return figureAt(text, span, {
        id: `a${index}`,
        note,
        tags: [note],
        topic,
        support: { pictured: [span], meant: [topic] },
      })
    })
    return { book: rawBook(text), annotations }
  })
