import type { Span } from '../../src-core/span.ts'
import { isFigure, type Annotation } from '../../src-core/work/annotation.ts'
import { NOTE_SIGN, STATUS_SIGNS } from '../parts/signs.ts'

/** Something drawn on the text. Its `look` is a list of classes from `marks.css`. */
export interface Mark extends Span {
  readonly look: string
  readonly annotation?: Annotation
  readonly sign?: string
}

const marked = (spans: readonly Span[], look: string): Mark[] =>
  spans.map(({ start, end }) => ({ start, end, look }))

export const italicMarks = (spans: readonly Span[]): Mark[] => marked(spans, 'italic')
export const relatedMarks = (spans: readonly Span[]): Mark[] => marked(spans, 'related')
export const wordMarks = (word: Span | null): Mark[] => marked(word ? [word] : [], 'opened')

/** A figure is marked on its pivots, and a note on all its span. The sign of its status follows it. */
export function highlightMarks(annotation: Annotation): Mark[] {
  const { pivots, status, details, note } = annotation
  const spans = pivots.length > 0 ? pivots : [annotation]
  const look = isFigure(annotation) ? `pivot ${details.kind} ${status}` : 'noted'
  const signed = status !== 'open' || note !== '' || !isFigure(annotation)
  return spans.map(({ start, end }, index) => ({
    start,
    end,
    look,
    annotation,
    sign:
      signed && index === spans.length - 1
        ? status === 'open'
          ? NOTE_SIGN
          : STATUS_SIGNS[status]
        : undefined,
  }))
}

/** Lights the open highlight: its pivots, its topic, and the words that support each reading. */
export function readingMarks(annotation: Annotation | undefined): Mark[] {
  if (!annotation) return []
  const { pivots, topic, support } = annotation
  return [
    ...marked(pivots.length > 0 ? pivots : [annotation], 'chosen'),
    ...marked(support.pictured, 'supports-pictured'),
    ...marked([...support.meant, ...(topic ? [topic] : [])], 'supports-meant'),
  ]
}

export const lookOf = (marks: readonly Mark[]): string => marks.map(({ look }) => look).join(' ')
