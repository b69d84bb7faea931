import { headwordOf, rarityOf, type Dictionary, type Sense } from '../dictionary/dictionary.ts'
import { bestOf } from '../settling/evidence.ts'
import type { LeskOptions } from './lesk-options.ts'

/** The weighted words of a sense's entry. Weighed by length, the weights make a unit vector. */
export interface Signature {
  readonly terms: Uint32Array
  readonly weights: Float32Array
  /** How often each is counted, in whole numbers. */
  readonly times: Uint8Array
}

/** WordNet's definitions are too short to overlap alone, so all of a sense's neighbours add about as much again. */
const BORROWED_WEIGHT = 0.7

/** A word weighs the same in each of its own senses: that *pine* mentions *cone* says nothing of which cone. */
const HEADWORD_WEIGHT = 0.4

/** A signature keeps its weightiest terms. The rest cost time and change almost nothing. */
const MOST_TERMS = 48

/** The terms of a middling entry, and the rarity of a middling term. They keep one scale with a weighting off. */
const USUAL_TERMS = 12
const USUAL_RARITY = 6

export function signatureOf(dictionary: Dictionary, sense: Sense, options: LeskOptions): Signature {
  const counts = wordsOfEntry(dictionary, sense, options)
  const headword = dictionary.terms(sense.synset).find((term) => dictionary.term(term) === sense.lemma)
  if (headword !== undefined) counts.delete(headword)

  const kept = Array.from(counts, ([term, count]) => ({
    term,
    weight:
      (options.counted ? count : Math.min(1, count)) *
      (options.rarity ? rarityOf(dictionary, term) : USUAL_RARITY),
  }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TERMS)
  const length = options.length
    ? Math.hypot(...kept.map(({ weight }) => weight))
    : USUAL_RARITY * Math.sqrt(USUAL_TERMS)
  const scale = Math.sqrt(1 - HEADWORD_WEIGHT ** 2) / length
  const all = kept.map(({ term, weight }) => ({ term, weight: weight * scale }))
  if (headword !== undefined) all.push({ term: headword, weight: HEADWORD_WEIGHT })
  // A novel needs tens of thousands of these. Cut from Node's pool, they need no allocation of their own.
  const { buffer, byteOffset } = Buffer.allocUnsafe(9 * all.length)
  const terms = new Uint32Array(buffer, byteOffset, all.length)
  const weights = new Float32Array(buffer, byteOffset + terms.byteLength, all.length)
  const times = new Uint8Array(buffer, weights.byteOffset + weights.byteLength, all.length)
  all.forEach(({ term, weight }, index) => {
    terms[index] = term
    weights[index] = weight
    times[index] = options.counted ? Math.ceil(counts.get(term) ?? 1) : 1
  })
  return { terms, weights, times }
}

function wordsOfEntry(dictionary: Dictionary, sense: Sense, options: LeskOptions): Map<number, number> {
  const counts = new Map<number, number>()
  const borrowed = [
    ...(options.neighbours ? dictionary.neighbours(sense.synset) : []),
    ...(options.compounds ? compoundsUnder(dictionary, sense) : []),
  ]
  const share = BORROWED_WEIGHT / Math.sqrt(borrowed.length)
  for (const row of borrowed) {
    for (const term of dictionary.terms(row)) counts.set(term, Math.min(1, (counts.get(term) ?? 0) + share))
  }
  const own = [
    ...dictionary.terms(sense.synset),
    ...dictionary.repeats(sense.synset),
    ...(options.examples ? dictionary.exampleTerms(sense.synset) : []),
  ]
  for (const term of own) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}

/** A compound stands under the sense of its first word that it shares most words with, or else under the first. */
function compoundsUnder(dictionary: Dictionary, sense: Sense): number[] {
  const headword = headwordOf(sense.lemma)
  const rivals = dictionary.senses(headword)
  return dictionary
    .compounds(headword)
    .flatMap((compound) => dictionary.senses(compound).map(({ synset }) => synset))
    .filter((row) => {
      const terms = dictionary.terms(row)
      const shared = ({ synset }: Sense): number =>
        dictionary.terms(synset).filter((term) => terms.includes(term)).length
      return bestOf(rivals, shared) === sense
    })
}
