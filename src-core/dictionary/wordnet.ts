import type { DictionarySource } from './compile.ts'
import { PARTS_OF_SPEECH, type PartOfSpeech, type Sense } from './dictionary.ts'

export const WORDNET_NAME = 'WordNet 3.0'

const FILE_ENDINGS = { noun: 'noun', verb: 'verb', adjective: 'adj', adverb: 'adv' } as const

/** Synset types, by letter in the data files and by digit in sense keys. Satellites are adjectives. */
const TYPES: Record<string, PartOfSpeech> = {
  ...{ n: 'noun', v: 'verb', a: 'adjective', r: 'adverb', s: 'adjective' },
  ...{ 1: 'noun', 2: 'verb', 3: 'adjective', 4: 'adverb', 5: 'adjective' },
}

/** Pointers to and from usage and region labels, which join synsets that have no meaning in common. */
const LABEL_POINTERS = new Set([';u', '-u', ';r', '-r'])

/** Pointers from a synset to its domain, usage or region. */
const LABELLED_POINTERS = new Set([';c', ';u', ';r'])

/** Reads WordNet 3.0's database files, each of which `read` gives by name, such as `data.noun`. */
export function readWordNet(read: (name: string) => string): DictionarySource {
  const lines = (name: string): string[] =>
    read(name)
      .split('\n')
      .filter((line) => /^\S/.test(line))

  const records = PARTS_OF_SPEECH.flatMap((pos) => lines(`data.${FILE_ENDINGS[pos]}`).map(parseSynset))
  const rows = new Map(records.map((record, row) => [record.address, row]))
  function rowAt(address: string): number {
    const row = rows.get(address)
    if (row === undefined) throw new Error(`WordNet has no synset at ${address}`)
    return row
  }

  const numbered = lines('index.sense').map((line): [number, Sense] => {
    const [key, offset, number, count] = line.split(' ')
    const [written, rest] = key.split('%')
    const lemma = written.replaceAll('_', ' ')
    const pos = TYPES[rest[0]]
    const synset = rowAt(`${pos} ${offset}`)
    const capitalised = !records[synset].words.includes(lemma)
    return [Number(number), { key, lemma, pos, synset, count: Number(count), capitalised, homograph: 0 }]
  })
  const posOrder = (sense: Sense): number => PARTS_OF_SPEECH.indexOf(sense.pos)

  return {
    name: WORDNET_NAME,
    senses: numbered.sort(([m, a], [n, b]) => posOrder(a) - posOrder(b) || m - n).map(([, sense]) => sense),
    synsets: records.map((record) => ({
      ...record,
      neighbours: [...new Set(record.pointers.map(rowAt))],
      labels: record.labels.map((address) => records[rowAt(address)].words[0].toLowerCase()),
    })),
    irregulars: PARTS_OF_SPEECH.flatMap((pos) =>
      lines(`${FILE_ENDINGS[pos]}.exc`).map((line) => {
        const [form, ...lemmas] = line.trim().split(' ')
        return { pos, form, lemmas }
      }),
    ),
  }
}

interface SynsetRecord {
  address: string
  file: number
  words: string[]
  pointers: string[]
  labels: string[]
  definition: string
  examples: string[]
}

function parseSynset(line: string): SynsetRecord {
  const bar = line.indexOf(' | ')
  const [offset, file, type, wordCount, ...fields] = line.slice(0, bar).split(' ')
  const words = fields
    .splice(0, 2 * parseInt(wordCount, 16))
    .filter((_, index) => index % 2 === 0)
    .map((word) => word.replace(/\([a-z]+\)$/, '').replaceAll('_', ' '))
  const pointers = Array.from({ length: Number(fields[0]) }, (_, index) =>
    fields.slice(1 + 4 * index, 4 + 4 * index),
  )
  const targets = (wanted: (symbol: string) => boolean): string[] =>
    pointers
      .filter(([symbol]) => wanted(symbol))
      .map(([, target, targetType]) => `${TYPES[targetType]} ${target}`)

  const gloss = line.slice(bar + 3).trim()
  const firstExample = gloss.search(/[;:,]\s*"/)
  const definitionEnd = firstExample < 0 ? gloss.length : firstExample
  return {
    address: `${TYPES[type]} ${offset}`,
    file: Number(file),
    words,
    pointers: targets((symbol) => !LABEL_POINTERS.has(symbol)),
    labels: targets((symbol) => LABELLED_POINTERS.has(symbol)),
    definition: gloss.slice(0, definitionEnd).replace(/[;\s]+$/, ''),
    examples: [...gloss.slice(definitionEnd).matchAll(/"([^"]+)"/g)].map(([, example]) => example),
  }
}
