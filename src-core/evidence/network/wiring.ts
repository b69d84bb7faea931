import { headwordOf, type Dictionary, type Sense } from '../../dictionary/dictionary.ts'
import { genusOf } from './genus.ts'
import type { NetworkOptions } from './options.ts'

/** The words that a sense is linked to, strongest first. The strengths make a unit vector, which damps fan-out. */
export interface Wires {
  readonly words: Uint32Array
  readonly strengths: Float32Array
  /** The sense's resting level, which is zero or less. */
  readonly rest: number
}

/** Added to the genus, which so counts as two words. At three it drowns the differentiae. */
const GENUS_STRENGTH = 1

/** A word of an example is nearly as telling as one of the definition, which has a strength of 1. */
const EXAMPLE_STRENGTH = 0.8

/** Each of `n` related definitions counts `n` to this power, so that many say more than one, but not `n` times. */
const RELATION_DAMPING = -0.35

/** A sense keeps its strongest links. A third as many cost two points, and more cost time. */
const MOST_LINKS = 200

/** Without the counts of senses, resting lower by this much makes a sense about half as likely. */
const REST_STEP = 0.04

/** A sense with this many relations rests at zero. Few have more. */
const MANY_RELATIONS = 50

const NARROW_REGISTER = /^(?:obs|archai|rare|slang|colloq|vulgar|dialect|provincial|local|scot)/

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

  private wire({ lemma, synset }: Sense): Wires {
    const mentions = this.mentions(synset)
    for (const own of [lemma, ...headwordOf(lemma).split(' ')]) mentions.delete(this.word(own))
    const kept = Array.from(mentions, ([word, strength]) => ({
      word,
      strength: strength * this.rarity(word),
    }))
      .sort((a, b) => b.strength - a.strength)
      .slice(0, MOST_LINKS)
    const length = Math.hypot(...kept.map(({ strength }) => strength))
    return {
      words: new Uint32Array(kept.map(({ word }) => word)),
      strengths: new Float32Array(kept.map(({ strength }) => strength / length)),
      rest: this.restOf(synset),
    }
  }

  private mentions(row: number): Map<number, number> {
    const { dictionary, options } = this
    const strengths = new Map<number, number>()
    function add(word: number | undefined, strength: number, most = Infinity): void {
      if (word !== undefined) strengths.set(word, Math.min(most, (strengths.get(word) ?? 0) + strength))
    }
    if (options.relations) {
      const neighbours = dictionary.neighbours(row)
      const share = neighbours.length ** RELATION_DAMPING
      for (const neighbour of neighbours) for (const term of dictionary.terms(neighbour)) add(term, share, 1)
    }
    for (const term of dictionary.terms(row)) add(term, 1)
    if (options.genus) add(genusOf(dictionary, row), GENUS_STRENGTH)
    if (options.labels) for (const label of dictionary.synset(row).labels) add(this.word(label), 1)
    if (options.examples)
      for (const term of new Set(dictionary.exampleTerms(row))) add(term, EXAMPLE_STRENGTH)
    return strengths
  }

  /** The root of the usual measure: common words are weak evidence, but a passage has many of them. */
  private rarity(word: number): number {
    const { dictionary } = this
    if (!this.options.rarity) return 1
    const uses = word < dictionary.termTotal ? dictionary.termCount(word) : 0
    return Math.sqrt(Math.log(1 + dictionary.synsetCount / Math.max(1, uses)))
  }

  private restOf(row: number): number {
    const { dictionary, options } = this
    let steps = 0
    if (options.labels && dictionary.synset(row).labels.some((label) => NARROW_REGISTER.test(label))) steps++
    if (options.restingLevels)
      steps += Math.max(0, Math.log(MANY_RELATIONS / (1 + dictionary.neighbours(row).length)))
    return 0 - REST_STEP * steps
  }
}
