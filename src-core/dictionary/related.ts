import { ownSenses } from '../words/morphology.ts'
import { headwordOf, rarityOf, type Dictionary } from './dictionary.ts'

/** Senses that are followed, entries whose names widen the search, and entries returned for each sense. */
const MOST_SENSES = 8
const LEADS = 30
const MOST_ENTRIES = 200

/**
 * Words from the same walk of life, nearest first. The entries that share most with a sense's definition are
 * found, then those whose definitions name them: *loom* leads to *warp*, and *warp* to *shuttle*.
 */
export function relatedWords(dictionary: Dictionary, words: readonly string[]): string[] {
  function nearest(wanted: Iterable<number>, count: number): number[] {
    const weights = new Map(Array.from(wanted, (term) => [term, rarityOf(dictionary, term) ** 2]))
    const scored = []
    for (let row = 0; row < dictionary.synsetCount; row++) {
      const terms = dictionary.terms(row)
      const shared = terms.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0)
      if (shared > 0) scored.push({ row, score: shared / Math.sqrt(terms.length + 4) })
    }
    return scored
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ row }) => row)
  }

  function namesOf(row: number): number[] {
    const { words: names } = dictionary.synset(row)
    return [...dictionary.terms(row)].filter((term) => names.includes(dictionary.term(term)))
  }

  const forms = words.map(headwordOf)
  const seeds = forms
    .flatMap((form) => ownSenses(dictionary, form).map(({ synset }, place) => ({ synset, place })))
    .sort((a, b) => a.place - b.place)
    .slice(0, MOST_SENSES)
  const scores = new Map<string, number>()
  for (const { synset, place } of seeds) {
    const own = dictionary.terms(synset)
    nearest([...own, ...nearest(own, LEADS).flatMap(namesOf)], MOST_ENTRIES).forEach((row, rank) => {
      // A word's first sense counts most, as do the entries nearest to it.
      const score = 1 / ((rank + 10) * (place + 1) ** 3)
      for (const word of dictionary.synset(row).words)
        scores.set(word, Math.max(scores.get(word) ?? 0, score))
    })
  }
  return [...scores]
    .filter(([word]) => !forms.includes(word))
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word)
}
