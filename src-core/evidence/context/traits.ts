import type { Sense } from '../../dictionary/dictionary.ts'
import { NO_SENSE, type Option, type Passage } from '../../words/words.ts'

/** All that the model knows of an option, apart from the passage. Training reads the same numbers. */
export type OptionTraits = [
  /** Row of its vector. */
  row: number,
  /** Log of its count against the commonest sense's, of the word's own or of the entry's. */
  frequency: number,
  /** 1 for a multiword entry. */
  entry: number,
  /** How common that entry is: *give up* is seldom two words, and *be on* mostly is. */
  entryFrequency: number,
  /** 1 for a name that the word lacks the capital for. */
  lacksCapital: number,
  /** 1 where the word is an inflected form of the lemma. */
  inflected: number,
]

// WordNet's table ends with the vectors of "no sense" and "carried over", whose rows are counted from its end.
const NO_SENSE_TRAITS: OptionTraits = [-2, 0, 0, 0, 0, 0]
export const CARRIED_OVER_TRAITS: OptionTraits = [-1, 0, 0, 0, 0, 0]

export function traitsOf(
  { words, entries }: Passage,
  index: number,
  options: readonly Option[],
): OptionTraits[] {
  const word = words[index]
  const commonest = (senses: readonly Sense[]): number => Math.max(...senses.map((sense) => sense.count))
  const ownCommonest = commonest(word.senses)
  return options.map((sense) => {
    if (sense === NO_SENSE) return NO_SENSE_TRAITS
    const entry = word.senses.includes(sense)
      ? undefined
      : entries.find(({ first, last, senses }) => first <= index && index <= last && senses.includes(sense))
    const most = entry ? commonest(entry.senses) : ownCommonest
    return [
      sense.synset,
      Math.log((sense.count + 1) / (most + 1)),
      Number(entry !== undefined),
      entry ? Math.log1p(most) / 3 : 0,
      Number(sense.capitalised && !(entry ? words[entry.first] : word).capitalised),
      Number(!entry && sense.lemma !== word.form),
    ]
  })
}
