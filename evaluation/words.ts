/** Measures of what the engine says of single words: metaphor-related words, and puns. */
import type { Results } from '../src-core/analysis/results.ts'
import { overlaps } from '../src-core/span.ts'
import type { Labelled } from './corpora/labelled.ts'
import type { PunLabel } from './corpora/puns.ts'
import { f1, share } from './measuring.ts'

/** For each token of the corpus, its label and the engine's chance. Under `lesk` a pivot counts as certain. */
export function metaphorChances(
  sentences: readonly (Labelled<{ metaphor: boolean }> & Results)[],
): { metaphor: boolean; chance: number }[] {
  return sentences.flatMap(({ labels, words, candidates }) =>
    labels.map((label) => {
      const isPivot = candidates.some(({ pivots }) => pivots.some((pivot) => overlaps(pivot, label)))
      const chances = words
        .filter((word) => overlaps(word, label))
        .map((word) => word.metaphor ?? Number(isPivot))
      return { metaphor: label.metaphor, chance: Math.max(0, ...chances) }
    }),
  )
}

export function metaphorF1(tokens: ReturnType<typeof metaphorChances>, cut = 0.5): number {
  const given = tokens.filter(({ chance }) => chance >= cut)
  return f1(
    given.filter(({ metaphor }) => metaphor).length,
    given.length,
    tokens.filter(({ metaphor }) => metaphor).length,
  )
}

export function punMeasures(
  texts: readonly (Labelled<PunLabel> & Results)[],
): Record<'both' | 'precision' | 'recall', number> {
  const both = texts.flatMap(({ labels: [pun], words }) => {
    if (!pun?.senses) return []
    const { sense, rival } = words.find((word) => overlaps(word, pun)) ?? {}
    const fit = ([first, second]: string[][]): boolean =>
      first.includes(sense ?? '') && second.includes(rival ?? '')
    return [fit(pun.senses) || fit(pun.senses.toReversed())]
  })
  const doubles = texts.map(({ labels: [pun], candidates }) => ({
    pun,
    onPun: candidates
      .filter(({ kind }) => kind === 'double')
      .map(({ pivots }) => pivots.some((pivot) => pun && overlaps(pivot, pun))),
  }))
  return {
    both: share(both),
    precision: share(doubles.flatMap(({ onPun }) => onPun)),
    recall: share(doubles.filter(({ pun }) => pun).map(({ onPun }) => onPun.includes(true))),
  }
}
