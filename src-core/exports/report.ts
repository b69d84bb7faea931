import type { Provenance } from '../analysis/results.ts'
import type { Book } from '../books/book.ts'
import type { Annotation } from '../work/annotation.ts'

/** What is exported: a collection, or what a filter shows. */
export interface Report {
  readonly book: Book
  /** The collection's name, or a description such as "Accepted passages". */
  readonly title: string
  readonly memo: string
  /** In the order to show them. */
  readonly annotations: readonly Annotation[]
  /** Null if the book has not been analysed. */
  readonly made: Provenance | null
  /** The filter or collection that chose the passages, in words. */
  readonly settings: string
  /** When it was exported, in ISO 8601. */
  readonly date: string
  /** In the formats for reading: the whole book with the annotations in it, not the passages alone. */
  readonly wholeBook: boolean
}

export const EXPORT_FORMATS = {
  csv: { label: 'CSV, for a spreadsheet', extension: 'csv', forReading: false },
  docx: { label: 'Word document', extension: 'docx', forReading: true },
  pdf: { label: 'PDF', extension: 'pdf', forReading: true },
  html: { label: 'Web page', extension: 'html', forReading: true },
  markdown: { label: 'Markdown', extension: 'md', forReading: true },
  'web-annotation': {
    label: 'W3C Web Annotation, for a colleague or another tool',
    extension: 'jsonld',
    forReading: false,
  },
  tei: { label: 'TEI, in the VU Amsterdam style', extension: 'xml', forReading: false },
} as const

export type ExportFormat = keyof typeof EXPORT_FORMATS
