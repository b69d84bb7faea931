import { readFileSync } from 'node:fs'
import { openMapper } from '../../src-core/analysis/open-mapper.ts'
import { WEBSTER, WORDNET } from '../../src-core/analysis/settings.ts'
import { MAPPING_METHODS } from '../../src-core/mapping/links.ts'
import { printHeadings, printRow } from '../markdown.ts'

/** One sense for each homograph of the paper's 23 words that WordNet has too. The labels are model-labelled. */
function readLabels(): { headword: string; id: string; right: string[]; homograph: string[] }[] {
  const [, ...lines] = readFileSync(new URL('homographs.tsv', import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
  return lines.map((line) => {
    const [id, right, kin = ''] = line.split('\t')
    const [headword] = id.split('.')
    const keysOf = (cell: string): string[] => cell.split(' ').map((key) => `${headword}%${key}::`)
    return { headword, id, right: keysOf(right), homograph: [...keysOf(right), ...keysOf(kin)] }
  })
}

export async function printHomographs(): Promise<void> {
  const labels = readLabels()
  const outOf = (count: number): string =>
    `${count} of ${labels.length} (${Math.round((100 * count) / labels.length)}%)`
  printHeadings('Mapping', 'Right homograph', 'Right sense', 'Wrong homograph', 'No link')
  for (const method of MAPPING_METHODS) {
    const mapper = await openMapper({ from: WEBSTER, to: WORDNET, method })
    const links = await mapper.map([...new Set(labels.map(({ headword }) => headword))])
    const picks = labels.map((label) => ({
      ...label,
      picked: links.find(({ from }) => from === label.id)?.to ?? '',
    }))
    const missed = picks.filter(({ homograph, picked }) => !homograph.includes(picked))
    printRow(
      `\`${method}\``,
      outOf(picks.length - missed.length),
      outOf(picks.filter(({ right, picked }) => right.includes(picked)).length),
      ...[true, false].map((linked) =>
        missed
          .filter(({ picked }) => Boolean(picked) === linked)
          .map(({ id }) => id)
          .join(', '),
      ),
    )
  }
}
