import { chapterAt, isAnalysed, type Book } from '../books/book.ts'
import { indexAt, within } from '../span.ts'
import { countTokens } from '../words/tokens.ts'
import type { Annotation } from './annotation.ts'

export function wordsPerChapter({ text, chapters, paragraphs }: Book): number[] {
  return chapters.map((chapter) =>
    within(paragraphs, chapter).reduce(
      (sum, paragraph) => sum + (isAnalysed(paragraph) ? countTokens(text, paragraph) : 0),
      0,
    ),
  )
}

/** Leaves out the figures in the chapters that the scholar has excluded from counts. */
export function counted({ chapters }: Book, figures: readonly Annotation[]): Annotation[] {
  return figures.filter(({ start }) => !chapterAt(chapters, start).excluded)
}

export interface Density {
  readonly chapter: number
  readonly figures: number
  readonly perThousand: number
}

export function densities(
  { chapters }: Book,
  words: readonly number[],
  figures: readonly Annotation[],
): Density[] {
  const counts = chapters.map(() => 0)
  for (const { start } of figures) counts[indexAt(chapters, start)]++
  return counts
    .map((count, chapter) => ({ chapter, figures: count, perThousand: (1000 * count) / words[chapter] }))
    .filter(({ chapter }) => !chapters[chapter].excluded && words[chapter] > 0)
}

export interface Crossing {
  /** Commonest first. */
  readonly sources: string[]
  readonly targets: string[]
  readonly cells: { source: string; target: string; figures: number }[]
}

export function crossing(figures: readonly Annotation[]): Crossing {
  const cells = new Map<string, Crossing['cells'][number]>()
  for (const { source, target } of figures.map(({ details }) => details)) {
    const key = `${source}\n${target}`
    if (source && target) cells.set(key, { source, target, figures: (cells.get(key)?.figures ?? 0) + 1 })
  }
  function commonestFirst(side: 'source' | 'target'): string[] {
    const totals = new Map<string, number>()
    for (const cell of cells.values()) totals.set(cell[side], (totals.get(cell[side]) ?? 0) + cell.figures)
    return [...totals].sort((a, b) => b[1] - a[1]).map(([field]) => field)
  }
  return { sources: commonestFirst('source'), targets: commonestFirst('target'), cells: [...cells.values()] }
}
