import { indexAt, type Span } from '../span.ts'

/** Only prose and verse are analysed. Apparatus is what a printer adds, such as a table of contents. */
export type ParagraphKind = 'prose' | 'verse' | 'heading' | 'apparatus'

export interface Paragraph extends Span {
  readonly kind: ParagraphKind
}

export interface Chapter extends Span {
  readonly title: string
  /** Left out of counts and plots by the scholar. */
  readonly excluded?: boolean
}

export interface Page {
  readonly start: number
  readonly label: string
}

/**
 * What every format becomes. The text never changes, and everything else points into it by offset.
 *
 * The text is plain: paragraphs with one blank line between them, a line break only between lines of verse
 * or apparatus, single spaces, no markup. Paragraphs and italics are in order and do not overlap. Chapters are
 * in order, start where a paragraph starts, and hold every paragraph between them; there is at least one.
 */
export interface Book {
  readonly title: string
  readonly author: string | null
  /** The edition as the file names it, for citations. */
  readonly edition: string | null
  readonly text: string
  readonly chapters: readonly Chapter[]
  readonly paragraphs: readonly Paragraph[]
  readonly italics: readonly Span[]
  /** Where each printed page starts, if the source says. */
  readonly pages: readonly Page[]
}

export function chapterAt(chapters: readonly Chapter[], offset: number): Chapter {
  return chapters[indexAt(chapters, offset)]
}

export function isAnalysed({ kind }: Paragraph): boolean {
  return kind === 'prose' || kind === 'verse'
}
