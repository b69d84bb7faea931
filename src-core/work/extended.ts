import type { Dictionary } from '../dictionary/dictionary.ts'
import type { Overlap } from '../evidence/overlap.ts'

export interface PicturedFigure {
  readonly start: number
  readonly chapter: number
  readonly source: string
  readonly striking: number
  readonly senses: readonly string[]
}

/** Figures further apart than this many characters, about a page, are not taken for one thought. */
const NEAR = 1500

/** The overlap that links two pictures from one field of meaning, and two from different fields. */
const LINKED_IN_FIELD = 0.05
const LINKED_ACROSS = 0.3

const FEWEST_FIGURES = 3

/** Runs of nearby figures whose pictured senses are linked, most striking first, as places in `figures`. Those are in the book's order. */
export function extendedMetaphors(
  dictionary: Dictionary,
  overlap: Overlap,
  figures: readonly PicturedFigure[],
): number[][] {
  const senses = figures.map((figure) => figure.senses.flatMap((key) => dictionary.sense(key) ?? []))
  function linked(a: number, b: number): boolean {
    const least = figures[a].source === figures[b].source ? LINKED_IN_FIELD : LINKED_ACROSS
    return senses[a].some((first) => senses[b].some((second) => overlap.between(first, second) >= least))
  }

  const runs = figures.map((_, index) => [index])
  figures.forEach(({ start, chapter }, later) => {
    for (
      let earlier = later - 1;
      figures[earlier]?.chapter === chapter && start - figures[earlier].start <= NEAR;
      earlier--
    ) {
      if (runs[earlier] === runs[later] || !linked(earlier, later)) continue
      const joined = [...runs[earlier], ...runs[later]]
      for (const index of joined) runs[index] = joined
    }
  })
  // Length counts, but a long chain of faint figures must not outrank a short run of strong ones.
  const weight = (run: number[]): number =>
    run.reduce((sum, index) => sum + figures[index].striking, 0) / Math.sqrt(run.length)
  return [...new Set(runs)]
    .filter((run) => run.length >= FEWEST_FIGURES)
    .sort((a, b) => weight(b) - weight(a))
    .map((run) => run.sort((a, b) => a - b))
}
