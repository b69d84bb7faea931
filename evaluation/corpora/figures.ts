import { join } from 'node:path'
import type { Field, Kind } from '../../src-core/candidates/fields.ts'
import type { Span } from '../../src-core/span.ts'
import { readJsonLines } from './labelled.ts'

/** Senses are labelled for some pivots only. An empty `meant` is carried over. */
export type LabelledPivot = Span & { pictured?: string[]; meant?: string[] }

export interface LabelledFigure {
  readonly kind: Kind
  /** 1 is stock, 2 imaginative, 3 striking. */
  readonly grade: number
  readonly pivots: LabelledPivot[]
  readonly topic: Span | null
  readonly source: Field
  readonly target: Field
}

export interface FigureSentence {
  readonly text: string
  readonly figures: LabelledFigure[]
}

export function readFigures(data: string, split: 'train' | 'hard' | 'dev'): FigureSentence[] {
  return readJsonLines(join(data, `figures/${split}.jsonl`))
}
