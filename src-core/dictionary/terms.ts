import { remembered } from '../remembered.ts'
import { isFunctionWord } from '../words/function-words.ts'
import { ownSenses, type Lexicon } from '../words/morphology.ts'
import type { Dictionary, Synset } from './dictionary.ts'
import { packLists, packStrings, type Columns } from './packed.ts'

/** Numbers the content words of every entry by their commonest lemma, so that *trees* meets *tree*. */
export function termColumns(synsets: readonly Synset[], own: Lexicon, base?: Dictionary): Columns {
  const numbers = new Map<string, number>()
  for (let term = 0; base && term < base.termTotal; term++) numbers.set(base.term(term), term)

  const termOf = remembered((form: string): number => {
    const senses = (base ? [base, own] : [own]).flatMap((lexicon) => ownSenses(lexicon, form))
    const lemma = senses.sort((a, b) => b.count - a.count)[0]?.lemma ?? form
    const term = numbers.get(lemma) ?? numbers.size
    numbers.set(lemma, term)
    return term
  })
  const termsIn = (texts: readonly string[]): number[] =>
    (
      texts
        .join(' ')
        .toLowerCase()
        .match(/[a-z]{2,}/g) ?? []
    )
      .filter((form) => !isFunctionWord(form))
      .map(termOf)

  // Synonyms repeat one another's words (sea gull, gull), which is no emphasis.
  const uses = synsets.map(({ words, definition }) => [...new Set(termsIn(words)), ...termsIn([definition])])
  // A quotation's author is no part of it.
  const examples = synsets.map(({ examples }) => termsIn(examples.map((each) => each.split(' —')[0])))
  const terms = uses.map((used) => [...new Set(used)])
  const termCounts = new Uint32Array(numbers.size)
  for (const each of terms) for (const term of each) termCounts[term]++

  return {
    ...packLists('terms', terms),
    ...packLists(
      'repeats',
      uses.map((used) => used.filter((term, index) => used.indexOf(term) < index)),
    ),
    ...packLists('exampleTerms', examples),
    ...packStrings('termNames', [...numbers.keys()].slice(base?.termTotal)),
    termCounts,
  }
}
