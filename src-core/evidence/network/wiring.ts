import { headwordOf, type Dictionary, type Sense } from '../../dictionary/dictionary.ts'
import { genusOf } from './genus.ts'
import type { NetworkOptions } from './options.ts'

/** The words that a sense is linked to. The more there are, the weaker each: the strengths make a unit vector. */
export interface Wires {
  readonly words: readonly number[]
  readonly strengths: readonly number[]
  /** The sense's resting level, which is zero or less. */
  readonly rest: number
}

export const K = {
  GENUS: 2,
  LABEL: 1,
  EXAMPLE: 0.5,
  RELATION: 0.7,
  MOST: 48,
  REST: 0.03,
  REGISTER: 0.03,
  NORM: 0.5,
  RELPOW: 0.5,
  RAR: 1,
  GAIN: 0.3,
  BACK: 0.3,
  FAN: 0.5,
  OWN: 0.3,
  SHARE: 1,
  DIST: 0.5,
  WINDOW: 10,
  LINK: 3,
  HEAD: 0.4,
  THR: 0.002,
  TOL: 0.001,
  DECAY: 0.5,
  HOMO: 0.3,
  PRIME: 1,
  HEADP: 0,
}

const NARROW_REGISTER = /^(?:obs|archai|rare|slang|colloq|vulgar|dialect|prov|local|scot|ethnic slur|obscen)/

/** The links of a whole dictionary, worked out when first needed. A word's number is its term's, if it has one. */
export class Wiring {
  private readonly names: string[]
  private readonly numbers: Map<string, number>
  private readonly wires = new Map<Sense, Wires>()

  constructor(
    readonly dictionary: Dictionary,
    readonly options: NetworkOptions,
  ) {
    this.names = Array.from({ length: dictionary.termTotal }, (_, term) => dictionary.term(term))
    this.numbers = new Map(this.names.map((name, term) => [name, term]))
  }

  word(name: string): number {
    let word = this.numbers.get(name)
    if (word === undefined) this.numbers.set(name, (word = this.names.push(name) - 1))
    return word
  }

  name(word: number): string {
    return this.names[word]
  }

  senses(word: number): readonly Sense[] {
    return this.dictionary.senses(headwordOf(this.names[word]))
  }

  of(sense: Sense): Wires {
    let wires = this.wires.get(sense)
    if (!wires) this.wires.set(sense, (wires = this.wire(sense)))
    return wires
  }

  private wire(sense: Sense): Wires {
    const strengths = this.mentions(sense.synset)
    for (const own of [sense.lemma, ...headwordOf(sense.lemma).split(' ')]) strengths.delete(this.word(own))
    const kept = Array.from(strengths, ([word, strength]) => ({
      word,
      strength: strength * this.rarity(word),
    }))
      .sort((a, b) => b.strength - a.strength)
      .slice(0, K.MOST)
    const fanOut = Math.hypot(...kept.map(({ strength }) => strength))
    return {
      words: kept.map(({ word }) => word),
      strengths: kept.map(({ strength }) => strength / fanOut),
      rest: this.restOf(sense.synset),
    }
  }

  private mentions(row: number): Map<number, number> {
    const { dictionary, options } = this
    const strengths = new Map<number, number>()
    const add = (word: number | undefined, strength: number): void => {
      if (word !== undefined) strengths.set(word, (strengths.get(word) ?? 0) + strength)
    }
    if (options.relations) {
      const neighbours = dictionary.neighbours(row)
      const share = K.RELATION / neighbours.length ** K.RELPOW
      for (const neighbour of neighbours) for (const term of dictionary.terms(neighbour)) add(term, share)
      for (const [word, strength] of strengths) if (strength > 1) strengths.set(word, 1)
    }
    for (const term of dictionary.terms(row)) add(term, 1)
    if (options.genus) add(genusOf(dictionary, row), K.GENUS - 1)
    if (options.labels) for (const label of dictionary.synset(row).labels) add(this.word(label), K.LABEL)
    if (options.examples) for (const term of new Set(dictionary.exampleTerms(row))) add(term, K.EXAMPLE)
    return strengths
  }

  private rarity(word: number): number {
    const { dictionary } = this
    if (!this.options.rarity) return 1
    const uses = word < dictionary.termTotal ? dictionary.termCount(word) : 0
    return Math.log(1 + dictionary.synsetCount / Math.max(1, uses)) ** K.RAR
  }

  private restOf(row: number): number {
    const { dictionary, options } = this
    const narrow =
      options.labels && dictionary.synset(row).labels.some((label) => NARROW_REGISTER.test(label))
    const isolation = options.restingLevels
      ? Math.max(0, Math.log(50 / (1 + dictionary.neighbours(row).length)))
      : 0
    return -K.REST * isolation - (narrow ? K.REGISTER : 0)
  }
}
