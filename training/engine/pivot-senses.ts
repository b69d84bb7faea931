import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { readFigures, type FigureSentence } from '../../evaluation/corpora/figures.ts'
import type { Use, Uses } from '../../src-core/evidence/context/uses.ts'

type Row = Record<'split' | 'line' | 'start' | 'pictured' | 'meant', string>

const keysIn = (cell: string): string[] => cell.split(' ').filter(Boolean)

/** The training sentences that have a figure, with the senses that `pivot-senses.tsv` gives more of their pivots. */
export function readFullerFigures(data: string): FigureSentence[] {
  const rows = parse<Row>(readFileSync(new URL('../pivot-senses.tsv', import.meta.url)), {
    columns: true,
    delimiter: '\t',
  })
  const senses = new Map(
    rows.map(({ split, line, start, pictured, meant }) => [
      `${split} ${line} ${start}`,
      { pictured: keysIn(pictured), meant: keysIn(meant) },
    ]),
  )
  return (['train', 'hard'] as const)
    .flatMap((split) =>
      readFigures(data, split).map(({ text, figures }, index) => ({
        text,
        figures: figures.map((figure) => ({
          ...figure,
          pivots: figure.pivots.map((pivot) => ({
            ...senses.get(`${split} ${index + 1} ${pivot.start}`),
            ...pivot,
          })),
        })),
      })),
    )
    .filter(({ figures }) => figures.length > 0)
}

export function usesIn(sentences: readonly FigureSentence[]): Uses {
  const uses = new Map<string, Use>()
  const pivots = sentences.flatMap(({ figures }) => figures.flatMap((figure) => figure.pivots))
  for (const { pictured = [], meant = [] } of pivots) {
    for (const key of new Set([...pictured, ...meant])) {
      const [picturing, meaning] = uses.get(key) ?? [0, 0]
      uses.set(key, [picturing + Number(pictured.includes(key)), meaning + Number(meant.includes(key))])
    }
  }
  return uses
}
