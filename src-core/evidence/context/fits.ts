import type { Side } from '../../analysis/results.ts'
import { remembered } from '../../remembered.ts'
import { chancesOf } from '../../settling/evidence.ts'
import { NO_SENSE, optionsOf, type Option, type Passage } from '../../words/words.ts'
import type { Fits } from '../method.ts'
import type { Encoded } from './model.ts'
import { SENSE_WIDTH, type SenseVectors } from './sense-vectors.ts'
import { CARRIED_OVER_TRAITS, traitsOf } from './traits.ts'
import { useOf, useTraitsOf, type Uses } from './uses.ts'
import { addTo, cosine, dot } from './vectors.ts'

/** In the meant reading, a pivot with no sense of its own has its pictured one carried over. */
const CARRIED_OVER = NO_SENSE

/** Added to a sense's ordinary chance, which in a figure may be next to nothing for the sense that is pictured. */
const LEAST_CHANCE = 0.001

/** Nats for "carried over", so that a listed sense is given only when it clearly says what is meant. */
const CARRIED_OVER_WEIGHT = 0.5

/** Nats for a pictured sense whose vector lies just along those of the words around it. Chosen on `figures/dev`. */
const COMPANY_WEIGHT = 4

/** In that company another pivot counts in full, and any other word this much. Both halve at `NEAR` words away. */
const BYSTANDER_SHARE = 0.15
const NEAR = 6

/** The log of a chance too small to move a sum of vectors. */
const NEGLIGIBLE = -5

/** Reads fits off the encoder's queries. Each is the log of a chance, so that two words' fits compare. */
export class Fitter {
  readonly ordinary: Fits
  private readonly ordinaryVector = remembered((word: number) => this.expected(this.ordinary[word]))

  constructor(
    private readonly senses: SenseVectors,
    private readonly uses: Uses,
    private readonly passage: Passage,
    private readonly queries: Encoded['queries'],
  ) {
    this.ordinary = passage.words.map((_, word) => {
      const options = optionsOf(passage, word)
      return fitsOf(options, this.scores('ordinary', word, traitsOf(passage, word, options)))
    })
  }

  /** A pivot is pictured in a sense of its own, even where it is part of an entry, and one that suits the other pivots. */
  pictured(word: number, pivots: readonly number[]): Map<Option, number> {
    const { senses } = this.passage.words[word]
    if (senses.length === 0) return new Map([[NO_SENSE, 0]])
    const company = new Float32Array(SENSE_WIDTH)
    for (const other of this.passage.words.keys()) {
      const share = (pivots.includes(other) ? 1 : BYSTANDER_SHARE) / (1 + Math.abs(other - word) / NEAR)
      if (other !== word) addTo(company, this.ordinaryVector(other), share)
    }
    const scores = this.scores('pictured', word, this.pivotTraits(word))
    return fitsOf(
      senses,
      senses.map(
        ({ synset }, index) => scores[index] + COMPANY_WEIGHT * cosine(this.senses.at(synset), company),
      ),
    )
  }

  /** What is meant is never the very sense that is pictured. */
  meant(word: number, pictured: Option): Map<Option, number> {
    const { senses } = this.passage.words[word]
    const isOther = (_: unknown, index: number): boolean => senses[index] !== pictured
    const listed = this.scores('meant', word, this.pivotTraits(word).filter(isOther))
    const [carried] = this.scores('meant', word, [CARRIED_OVER_TRAITS])
    return fitsOf([...senses.filter(isOther), CARRIED_OVER], [...listed, carried + CARRIED_OVER_WEIGHT])
  }

  /** Each word's senses as one vector, end to end: as pictured for a pivot, and else under the ordinary fit. */
  senseVectors(pivots: readonly number[]): Float32Array {
    const vectors = new Float32Array(this.ordinary.length * SENSE_WIDTH)
    for (const word of this.ordinary.keys()) {
      const own = pivots.includes(word)
        ? this.expected(this.pictured(word, pivots))
        : this.ordinaryVector(word)
      vectors.set(own, word * SENSE_WIDTH)
    }
    return vectors
  }

  private expected(fits: ReadonlyMap<Option, number>): Float32Array {
    const vector = new Float32Array(SENSE_WIDTH)
    for (const [sense, fit] of fits)
      if (sense && fit > NEGLIGIBLE) addTo(vector, this.senses.at(sense.synset), Math.exp(fit))
    return vector
  }

  /** For each of a word's own senses: its traits, those of its use in figures, and its ordinary fit among them. */
  private pivotTraits(word: number): number[][] {
    const { senses } = this.passage.words[word]
    const traits = traitsOf(this.passage, word, senses)
    const uses = useTraitsOf(
      senses,
      senses.map((sense) => useOf(this.uses, sense)),
    )
    return chancesOf(this.scores('ordinary', word, traits)).map((chance, index) => [
      ...traits[index],
      ...uses[index],
      Math.log(chance + LEAST_CHANCE),
    ])
  }

  private scores(reading: 'ordinary' | Side, word: number, traits: readonly (readonly number[])[]): number[] {
    const query = this.queries[reading][word]
    // The first trait is the row of a vector, and the query goes on to weigh the rest.
    return traits.map((own) => {
      let score = dot(this.senses.at(own[0]), query)
      for (let index = 1; index < own.length; index++) score += own[index] * query[SENSE_WIDTH + index - 1]
      return score
    })
  }
}

function fitsOf(options: readonly Option[], scores: readonly number[]): Map<Option, number> {
  return new Map(chancesOf(scores).map((chance, index) => [options[index], Math.log(chance)]))
}
