import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { borrowing } from '../../src-core/dictionary/borrowing.ts'
import { compileDictionary } from '../../src-core/dictionary/compile.ts'
import type { Dictionary } from '../../src-core/dictionary/dictionary.ts'
import { readGlossary } from '../../src-core/dictionary/glossary.ts'
import { layered } from '../../src-core/dictionary/layered.ts'
import { openDictionary } from '../../src-core/dictionary/open.ts'

/** Two dictionaries, and how each sense of the first stands to each of the second's for the same word. */
export interface Alignment {
  readonly webster: Dictionary
  readonly wordNet: Dictionary
  /** By ids. A pair that is not here has no link. */
  readonly links: { webster: string; wordNet: string; exact: boolean }[]
}

/** The ELEXIS pairs of a WordNet and a Webster definition, as two glossaries. A third of the lemmas are held out. */
export function readMwsa(data: string, split: 'tune' | 'held out'): Alignment {
  const rows = readFileSync(join(data, 'mwsa/train.tsv'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'))
    .filter(
      ([lemma]) => (createHash('sha256').update(lemma).digest()[0] % 3 === 0) === (split === 'held out'),
    )

  function side(column: number): { ids: string[]; dictionary: Dictionary } {
    const numbers = new Map<string, number>()
    const lines = ['headword\tpos\tid\tdefinition']
    const ids = rows.map((row) => {
      const sense = [row[0], row[1], row[column]].join('\t')
      if (!numbers.has(sense))
        numbers.set(sense, lines.push([row[0], row[1], lines.length + 1, row[column]].join('\t')))
      return String(numbers.get(sense))
    })
    const base = wordNet()
    const layer = openDictionary(compileDictionary(readGlossary('mwsa', Buffer.from(lines.join('\n'))), base))
    return { ids, dictionary: borrowing(base, layered(base, layer, 'first'), 'common') }
  }
  const [first, second] = [side(2), side(3)]
  return {
    wordNet: first.dictionary,
    webster: second.dictionary,
    links: rows.flatMap(([, , , , relation], index) =>
      relation === 'none'
        ? []
        : [{ wordNet: first.ids[index], webster: second.ids[index], exact: relation === 'exact' }],
    ),
  }
}
