import { parse, type Info } from 'csv-parse/sync'
import { decode } from '../books/decode.ts'
import { causeOf, Refusal } from '../refusal.ts'
import type { DictionarySource } from './compile.ts'
import { headwordOf, PARTS_OF_SPEECH, type PartOfSpeech, type Sense, type Synset } from './dictionary.ts'

const COLUMNS = ['headword', 'pos', 'id', 'definition']

const ABBREVIATIONS = new Map<string, PartOfSpeech>([
  ...PARTS_OF_SPEECH.map((pos) => [pos, pos] as const),
  ['n', 'noun'],
  ['v', 'verb'],
  ['a', 'adjective'],
  ['adj', 'adjective'],
  ['adv', 'adverb'],
])

interface Row {
  readonly record: string[]
  readonly info: Info
}

const oneLine = (cell = ''): string => cell.replace(/\s+/g, ' ').trim()

/** Reads a scholar's own dictionary: a CSV or TSV file headed `headword`, `pos`, `id` and `definition`. */
export function readGlossary(name: string, bytes: Uint8Array): DictionarySource {
  const [header, ...rows] = rowsOf(decode(bytes, 'a glossary that is saved as CSV or TSV'))
  const headings = (header?.record ?? []).map((cell) =>
    oneLine(cell).toLowerCase().replace('part of speech', 'pos'),
  )
  const missing = COLUMNS.filter((column) => !headings.includes(column))
  if (missing.length > 0)
    throw new Refusal(
      `A line of headings must name the columns ${COLUMNS.join(', ')}. It lacks ${missing.join(', ')}.`,
    )
  if (rows.length === 0) throw new Refusal('This glossary has headings but no entries.')

  const senses: Sense[] = []
  const synsets: Synset[] = []
  const lines = new Map<string, number>()
  for (const { record, info } of rows) {
    const refuse = (fault: string): never => {
      throw new Refusal(`Line ${info.lines} ${fault}.`)
    }
    if (record.slice(headings.length).some(oneLine))
      refuse('has more cells than there are columns. Put a cell that holds a comma in quotation marks')
    const [headword, written, id, definition] = COLUMNS.map(
      (column) => oneLine(record[headings.indexOf(column)]) || refuse(`has no ${column}`),
    )
    const pos =
      ABBREVIATIONS.get(written.toLowerCase().replace(/\.$/, '')) ??
      refuse(`has the part of speech “${written}”, which is none of ${PARTS_OF_SPEECH.join(', ')}`)
    if (lines.has(id)) refuse(`has the id “${id}”, as line ${lines.get(id)} does`)
    lines.set(id, info.lines)
    senses.push({
      key: `${name}:${id}`,
      lemma: headwordOf(headword),
      pos,
      synset: synsets.length,
      count: 0,
      capitalised: false,
      homograph: 0,
    })
    synsets.push({ words: [headword], definition, examples: [], labels: [] })
  }
  return { name, senses, synsets, irregulars: [] }
}

/** The rows from the headings on. A title may stand above those. */
function rowsOf(written: string): Row[] {
  const lines = written.split(/\r\n?|\n/)
  const first = Math.max(
    0,
    lines.findIndex((line) => /headword/i.test(line) && /definition/i.test(line)),
  )
  const delimiter = /[\t,;]/.exec(lines[first])?.[0] ?? ','
  const text = lines.fill('', 0, first).join('\n')
  const options = { delimiter, relax_column_count: true, skip_records_with_empty_values: true, info: true }
  try {
    const rows =
      delimiter === '\t'
        ? parse(unwrapped(text), { ...options, quote: false })
        : parse(text, { ...options, relax_quotes: true })
    return rows as unknown as Row[]
  } catch (error) {
    throw new Refusal(`This is not valid CSV. ${causeOf(error)}`)
  }
}

/** In TSV a quotation mark is mostly just text, so a cell is unwrapped only where a spreadsheet has wrapped all of it. */
function unwrapped(text: string): string {
  return text.replace(/(?<=^|\t)"((?:[^"\t]|"")*)"(?=\t|$)/gm, (_, cell: string) =>
    oneLine(cell).replaceAll('""', '"'),
  )
}
