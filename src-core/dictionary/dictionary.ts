import { readLists, readStrings, unpack } from './packed.ts'

export const PARTS_OF_SPEECH = ['noun', 'verb', 'adjective', 'adverb'] as const
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number]

/** One meaning of one headword. A dictionary returns the same object each time, so `===` compares senses. */
export interface Sense {
  readonly key: string
  readonly lemma: string
  readonly pos: PartOfSpeech
  /** Row of the meaning, which synonyms share. */
  readonly synset: number
  /** How often the dictionary's makers met it in their corpus. */
  readonly count: number
  /** The dictionary writes it with a capital, as it does names. */
  readonly capitalised: boolean
}

/** What the synonyms of a sense have in common. */
export interface Synset {
  readonly words: readonly string[]
  readonly definition: string
  readonly examples: readonly string[]
}

export interface Dictionary {
  readonly name: string
  readonly synsetCount: number
  /** The senses of a headword in the dictionary's order, or none. See {@link headwordOf} for its spelling. */
  senses(headword: string): readonly Sense[]
  /** Whether some multiword entry goes on from these words. */
  continues(words: string): boolean
  /** The lemmas of an irregular form, such as *mouse* for *mice*. */
  irregular(form: string, pos: PartOfSpeech): readonly string[]
  sense(key: string): Sense | undefined
  synset(row: number): Synset
  /** The number of the lexicographer's file that a synset stands in: animals, verbs of motion and so on. */
  file(row: number): number
  /** Synsets one relation away. */
  neighbours(row: number): Uint32Array
  /** The content words of a synset's entry, as term numbers. */
  terms(row: number): Uint32Array
  term(term: number): string
  /** How many synsets use a term. */
  termCount(term: number): number
}

export function definitionOf(dictionary: Dictionary, key: string): string {
  const sense = dictionary.sense(key)
  return sense ? dictionary.synset(sense.synset).definition : ''
}

/** The spelling that entries are filed under: small plain letters, with single spaces between words. */
export function headwordOf(written: string): string {
  return written
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\u00ad]/gu, '')
    .replaceAll('’', "'")
    .replaceAll('æ', 'ae')
    .replaceAll('œ', 'oe')
    .replace(/[-_./\s]+/g, ' ')
    .trim()
}

/** Opens what `compileDictionary` wrote. Entries are decoded when first asked for. */
export function openDictionary(file: Uint8Array): Dictionary {
  const columns = unpack(file)
  const headword = readStrings(columns, 'headwords')
  const firstSense = columns.firstSenses
  const key = readStrings(columns, 'keys')
  const gloss = readStrings(columns, 'glosses')
  const irregulars = new Map(
    JSON.parse(readStrings(columns, 'irregulars')(0)) as [form: string, lemmas: string[]][],
  )
  const opened = new Map<string, readonly Sense[]>()
  const headwordCount = firstSense.length - 1

  function rowFrom(wanted: string): number {
    let low = 0
    for (let high = headwordCount; low < high;) {
      const middle = (low + high) >> 1
      if (headword(middle) < wanted) low = middle + 1
      else high = middle
    }
    return low
  }

  function readSense(row: number): Sense {
    const senseKey = key(row)
    return {
      key: senseKey,
      lemma: senseKey.slice(0, senseKey.indexOf('%')).replaceAll('_', ' '),
      pos: PARTS_OF_SPEECH[columns.partsOfSpeech[row]],
      synset: columns.synsets[row],
      count: columns.counts[row],
      capitalised: columns.capitalised[row] === 1,
    }
  }

  function senses(wanted: string): readonly Sense[] {
    const known = opened.get(wanted)
    if (known) return known
    const row = rowFrom(wanted)
    if (row === headwordCount || headword(row) !== wanted) return []
    const first = firstSense[row]
    const found = Array.from({ length: firstSense[row + 1] - first }, (_, index) => readSense(first + index))
    opened.set(wanted, found)
    return found
  }

  return {
    name: readStrings(columns, 'name')(0),
    synsetCount: columns.files.length,
    senses,
    continues(words) {
      const row = rowFrom(`${words} `)
      return row < headwordCount && headword(row).startsWith(`${words} `)
    },
    irregular: (form, pos) => irregulars.get(`${pos} ${form}`) ?? [],
    sense: (wanted) => senses(headwordOf(wanted.split('%')[0])).find((sense) => sense.key === wanted),
    synset(row) {
      const [words, definition, ...examples] = gloss(row).split('\n')
      return { words: words.split('\t'), definition, examples }
    },
    file: (row) => columns.files[row],
    neighbours: readLists(columns, 'neighbours'),
    terms: readLists(columns, 'terms'),
    term: readStrings(columns, 'termNames'),
    termCount: (term) => columns.termCounts[term],
  }
}
