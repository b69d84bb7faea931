import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { joinTokens, type Labelled } from './labelled.ts'

/** The VU Amsterdam Metaphor Corpus in the splits of Gao et al. 2018, with a label on every token. */
export function readVua(data: string, split: 'train' | 'val' | 'test'): Labelled<{ metaphor: boolean }>[] {
  const csv = readFileSync(join(data, `vua/VUA_seq_formatted_${split}.csv`), 'latin1')
  return parse<Record<string, string>>(csv, { columns: true }).map((row) => {
    const labels = JSON.parse(row.label_seq) as number[]
    const tokens = row.sentence.split(/\s+/).filter(Boolean)
    return joinTokens(tokens.map((written, index) => ({ written, label: { metaphor: labels[index] === 1 } })))
  })
}
