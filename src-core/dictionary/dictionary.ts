import type { Size } from './size.ts'

export const PARTS_OF_SPEECH = ['noun', 'verb', 'adjective', 'adverb'] as const
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number]

/** One meaning of one headword. A dictionary returns the same object each time, so `===` compares senses. */
export interface Sense {
  /** A WordNet 3.0 sense key, or another dictionary's name, a colon and its own id. */
  readonly key: string
  readonly lemma: string
  readonly pos: PartOfSpeech
  /** Row of the meaning, which synonyms share. */
  readonly synset: number
  /** How often the dictionary's makers met it in their corpus. */
  readonly count: number
  /** The dictionary writes it with a capital, as it does names. */
  readonly capitalised: boolean
  /** Senses of one headword with the same number are of one origin. It is 0 where the dictionary does not say. */
  readonly homograph: number
  /** For another dictionary's sense, the key of the WordNet sense that its count is borrowed from. */
  readonly lender?: string
}

/** What the synonyms of a sense have in common. */
export interface Synset {
  readonly words: readonly string[]
  readonly definition: string
  /** Examples or quotations. */
  readonly examples: readonly string[]
  /** Domains and registers, spelt out in small letters: *nautical*, *obsolete*. */
  readonly labels: readonly string[]
}

export interface Dictionary {
  readonly name: string
  readonly size: Size
  /** Rows of synsets, and terms, are numbered from 0. Another dictionary's follow WordNet's. */
  readonly synsetCount: number
  readonly termTotal: number
  /** The headwords of this dictionary itself, without any that it takes from WordNet. */
  headwords(): string[]
  /** The senses of one of those. */
  entry(headword: string): readonly Sense[]
  /** The senses of a headword in the dictionary's order, or none. See {@link headwordOf} for its spelling. */
  senses(headword: string): readonly Sense[]
  /** Whether some multiword entry goes on from these words. */
  continues(words: string): boolean
  /** Those entries. */
  compounds(words: string): string[]
  /** The lemmas of an irregular form, such as *mouse* for *mice*. */
  irregular(form: string, pos: PartOfSpeech): readonly string[]
  sense(key: string): Sense | undefined
  synset(row: number): Synset
  /** The number of the lexicographer's file that a synset stands in: animals, verbs of motion and so on. */
  file(row: number): number
  /** Synsets one relation away. */
  neighbours(row: number): Uint32Array
  /** The content words of a synset's entry, once each, as term numbers. */
  terms(row: number): Uint32Array
  /** Each later use of one of those, and each use of a content word in its examples. */
  repeats(row: number): Uint32Array
  exampleTerms(row: number): Uint32Array
  term(term: number): string
  /** How many synsets use a term, examples aside. */
  termCount(term: number): number
}

export function definitionOf(dictionary: Dictionary, key: string): string {
  const sense = dictionary.sense(key)
  return sense ? dictionary.synset(sense.synset).definition : ''
}

/** In nats: the fewer the entries that use a term, the more it tells. */
export function rarityOf(dictionary: Dictionary, term: number): number {
  return Math.log(dictionary.synsetCount / Math.max(1, dictionary.termCount(term)))
}

/** A sense's id in its own dictionary. */
export function idOf({ key }: Sense): string {
  return key.replace(/^[^%:]*:/, '')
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
