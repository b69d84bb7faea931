import type { Dictionary, Sense } from '../dictionary/dictionary.ts'

/** The weighted words of a sense's definition, and of its neighbours'. The weights make a unit vector. */
interface Signature {
  readonly terms: Uint32Array
  readonly weights: Float32Array
}

/** WordNet's definitions are too short to overlap alone, so all of a sense's neighbours add about as much again. */
const NEIGHBOUR_WEIGHT = 0.7

/** A word weighs the same in each of its own senses: that *pine* mentions *cone* says nothing of which cone. */
const HEADWORD_WEIGHT = 0.4

/** A signature keeps its weightiest terms. The rest cost time and change almost nothing. */
const MOST_TERMS = 48

/** Lesk's measure: the words that two definitions share, the rarer counting for more. */
export class Overlap {
  private readonly signatures = new Map<Sense, Signature>()

  constructor(private readonly dictionary: Dictionary) {}

  /** From 0, for no word in common, to 1. */
  between(a: Sense, b: Sense): number {
    return this.shared(a, b).reduce((sum, { weight }) => sum + weight, 0)
  }

  /** The words in common, weightiest first. */
  shared(a: Sense, b: Sense): { term: number; weight: number }[] {
    const ours = this.signature(a)
    const theirs = this.signature(b)
    const shared: { term: number; weight: number }[] = []
    ours.terms.forEach((term, index) => {
      const match = theirs.terms.indexOf(term)
      if (match >= 0) shared.push({ term, weight: ours.weights[index] * theirs.weights[match] })
    })
    return shared.sort((x, y) => y.weight - x.weight)
  }

  /** `between` for every two of `senses` at once: that of `a` and `b`, for `b` before `a`, is at `a * length + b`. */
  table(senses: readonly (Sense | null)[]): Float32Array {
    const table = new Float32Array(senses.length ** 2)
    const usersOf = new Map<number, number[]>()
    senses.forEach((sense, a) => {
      if (!sense) return
      const { terms, weights } = this.signature(sense)
      for (let index = 0; index < terms.length; index++) {
        const users = usersOf.get(terms[index])
        if (!users) {
          usersOf.set(terms[index], [a, weights[index]])
          continue
        }
        for (let user = 0; user < users.length; user += 2) {
          table[a * senses.length + users[user]] += weights[index] * users[user + 1]
        }
        users.push(a, weights[index])
      }
    })
    return table
  }

  private signature(sense: Sense): Signature {
    const known = this.signatures.get(sense)
    if (known) return known

    const { dictionary } = this
    const { synset, lemma } = sense
    const counts = new Map<number, number>()
    const neighbours = dictionary.neighbours(synset)
    const share = NEIGHBOUR_WEIGHT / Math.sqrt(neighbours.length)
    for (const neighbour of neighbours) {
      for (const term of dictionary.terms(neighbour))
        counts.set(term, Math.min(1, (counts.get(term) ?? 0) + share))
    }
    for (const term of dictionary.terms(synset)) counts.set(term, (counts.get(term) ?? 0) + 1)

    const headword = dictionary.terms(synset).find((term) => dictionary.term(term) === lemma)
    if (headword !== undefined) counts.delete(headword)

    const rarity = (term: number): number => Math.log(dictionary.synsetCount / dictionary.termCount(term))
    const kept = Array.from(counts, ([term, count]) => ({ term, weight: count * rarity(term) }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_TERMS)
    const scale = Math.sqrt(1 - HEADWORD_WEIGHT ** 2) / Math.hypot(...kept.map(({ weight }) => weight))
    const all = kept.map(({ term, weight }) => ({ term, weight: weight * scale }))
    if (headword !== undefined) all.push({ term: headword, weight: HEADWORD_WEIGHT })
    const signature = {
      terms: Uint32Array.from(all, ({ term }) => term),
      weights: Float32Array.from(all, ({ weight }) => weight),
    }
    this.signatures.set(sense, signature)
    return signature
  }
}
