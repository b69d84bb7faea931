import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { joinTokens, type Labelled } from './labelled.ts'

type Sentence = Labelled<{ metaphor: boolean }>
type Row = Record<string, string>

const rowsOf = (data: string, name: string, encoding: BufferEncoding): Row[] =>
  parse<Row>(readFileSync(join(data, `vua/${name}.csv`), encoding), { columns: true })

/** The splits of Gao et al. 2018. A quarter of their `val` is kept for choosing. */
function splitOf(data: string, split: 'train' | 'choose' | 'test'): Row[] {
  const rows = rowsOf(data, `VUA_seq_formatted_${split === 'choose' ? 'val' : split}`, 'latin1')
  return split === 'choose' ? rows.filter((_, index) => index % 4 === 0) : rows
}

/** The VU Amsterdam Metaphor Corpus, with a label on every token. */
export function readVua(data: string, split: 'train' | 'choose' | 'test'): Sentence[] {
  return splitOf(data, split).map((row) => {
    const labels = JSON.parse(row.label_seq) as number[]
    const tokens = row.sentence.split(/\s+/).filter(Boolean)
    return joinTokens(tokens.map((written, index) => ({ written, label: { metaphor: labels[index] === 1 } })))
  })
}

/** The sentences of the training texts that are in none of those three splits. */
export function readRestOfVua(data: string): Sentence[] {
  const splits = (['train', 'choose', 'test'] as const).flatMap((split) => splitOf(data, split))
  const taken = new Set(splits.map((row) => `${row.txt_id} ${row.sen_ix}`))
  return rowsOf(data, 'vuamc_corpus_train', 'utf8')
    .filter((row) => !taken.has(`${row.txt_id} ${row.sentence_id}`))
    .map((row) =>
      joinTokens(
        // The file's quotation marks are not valid text, and are dropped.
        (row.sentence_txt.match(/[^\s\uFFFD]+/g) ?? []).map((token) => ({
          written: token.replace(/^M_/, ''),
          label: { metaphor: token.startsWith('M_') },
        })),
      ),
    )
}
