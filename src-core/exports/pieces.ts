import type { Span } from '../span.ts'
import { isFigure, type Annotation } from '../work/annotation.ts'
import { runsOf } from '../work/runs.ts'

/** A figure's pivots stand out. The words of a plain note or a rejected figure are only pointed to. */
export type Marking = 'figure' | 'noted'

export interface Mark extends Span {
  readonly style: Marking | 'italic'
  /** The number of the note whose reference follows the mark. */
  readonly note?: number
}

/** Text that is set in one way all through. */
export interface Piece {
  readonly text: string
  readonly italic: boolean
  readonly marking: Marking | null
  /** The numbers of the notes whose references follow it. */
  readonly notes: readonly number[]
}

export function countsAsFigure(annotation: Annotation): boolean {
  return isFigure(annotation) && annotation.status !== 'rejected'
}

/** Marks on an annotation's pivots, in order, or on all its words if it has none. */
export function marksOf(annotation: Annotation): Mark[] {
  const style = countsAsFigure(annotation) ? 'figure' : 'noted'
  const spans: readonly Span[] = annotation.pivots.length > 0 ? annotation.pivots : [annotation]
  return spans.map(({ start, end }): Mark => ({ start, end, style })).sort((a, b) => a.start - b.start)
}

export function italicMark({ start, end }: Span): Mark {
  return { start, end, style: 'italic' }
}

export function piecesOf(text: string, span: Span, marks: readonly Mark[]): Piece[] {
  return runsOf(span, marks).map((run) => {
    const has = (style: Mark['style']): boolean => run.marks.some((mark) => mark.style === style)
    return {
      text: text.slice(run.start, run.end),
      italic: has('italic'),
      marking: has('figure') ? 'figure' : has('noted') ? 'noted' : null,
      notes: run.marks.flatMap(({ end, note }) => (note && Math.min(end, span.end) === run.end ? note : [])),
    }
  })
}
