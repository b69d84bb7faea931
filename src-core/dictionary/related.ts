import { ownSenses } from '../words/morphology.ts'
import { headwordOf, type Dictionary } from './dictionary.ts'

/** Senses of each word that are followed, entries that widen the search, and entries returned for each sense. */
const MOST_SENSES = 4
const FEEDBACK = 8
const MOST_ENTRIES = 120

/**
 * Words from the same walk of life, nearest first. The entries that share most with a sense's own definition
 * are found, then those that share most with them: *loom* leads to *warp*, and *warp* to *shuttle*.
 */
export function relatedWords(dictionary: Dictionary, words: readonly string[]): string[] {
  const rarity = (term: number): number => Math.log(dictionary.synsetCount / dictionary.termCount(term))

  function nearest(seeds: readonly number[], count: number): { row: number; score: number }[] {
    const weights = new Map<number, number>()
    for (const seed of seeds) {
      for (const term of dictionary.terms(seed))
        weights.set(term, (weights.get(term) ?? 0) + rarity(term) ** 2 / seeds.length)
    }
    const scored = []
    for (let row = 0; row < dictionary.synsetCount; row++) {
      const terms = dictionary.terms(row)
      let score = 0
      for (const term of terms) score += weights.get(term) ?? 0
      if (score > 0) scored.push({ row, score: score / Math.sqrt(terms.length + 4) })
    }
    return scored.sort((a, b) => b.score - a.score).slice(0, count)
  }

  const forms = words.map(headwordOf)
  const seeds = forms
    .flatMap((form) => ownSenses(dictionary, form).slice(0, MOST_SENSES))
    .slice(0, 2 * MOST_SENSES)
  const scores = new Map<string, number>()
  seeds.forEach(({ synset, lemma }) => {
    const place = dictionary.senses(headwordOf(lemma)).findIndex((sense) => sense.synset === synset)
    const close = nearest([synset], FEEDBACK).map(({ row }) => row)
    nearest([synset, ...close], MOST_ENTRIES).forEach(({ row }, rank) => {
      for (const word of dictionary.synset(row).words) {
        // A word's first sense counts most, as do the entries nearest to it.
        scores.set(word, (scores.get(word) ?? 0) + 1 / ((rank + 10) * (place + 1) ** 2))
      }
    })
  })
  return [...scores.keys()]
    .filter((word) => !forms.includes(word))
    .sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0))
}
