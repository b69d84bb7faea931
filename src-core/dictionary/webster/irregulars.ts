import { stemsOf, type Lexicon } from '../../words/morphology.ts'
import type { DictionarySource } from '../compile.ts'
import { headwordOf, type PartOfSpeech, type Sense } from '../dictionary.ts'
import type { Entry } from './entry.ts'

type Irregular = DictionarySource['irregulars'][number]

/** The forms that Webster lists or enters and that the regular endings would not lead back from. */
export function irregularsOf(
  entries: readonly Entry[],
  senses: ReadonlyMap<string, readonly Sense[]>,
): Irregular[] {
  const irregulars = new Map<string, Irregular>()

  function add(written: string, words: readonly string[], pos: PartOfSpeech): void {
    const form = headwordOf(written)
    const lemmas = words
      .map(headwordOf)
      .filter((lemma) => senses.get(lemma)?.some((sense) => sense.pos === pos))
    // Some plurals are given by their ending alone: {-ties}.
    if (lemmas.length === 0 || lemmas.includes(form) || !/^\p{L}[\p{L}' -]*$/u.test(written)) return
    // The form is made to seem known, since the older endings are not tried on one that another dictionary has.
    const lexicon: Lexicon = {
      senses: (word) => senses.get(word === form ? lemmas[0] : word) ?? [],
      irregular: () => [],
    }
    const regular = stemsOf(lexicon, form).flatMap((stem) => (stem.pos === pos ? [stem.lemma] : []))
    if (lemmas.some((lemma) => regular.includes(lemma))) return

    // An irregular entry replaces the regular rules, so it keeps what they find: *leaves* is of *leave* too.
    const irregular = irregulars.get(`${pos} ${form}`) ?? { pos, form, lemmas: regular }
    irregulars.set(`${pos} ${form}`, { ...irregular, lemmas: [...new Set([...irregular.lemmas, ...lemmas])] })
  }

  for (const { words, parts, heading } of entries) {
    // A plural with another first letter is only the ending of one, as in "Keelman; pl. men".
    const whole = (form: string): boolean =>
      parts[0] !== 'noun' || form[0].toLowerCase() === words.at(0)?.[0].toLowerCase()
    for (const form of heading.forms) if (parts.length > 0 && whole(form)) add(form, words, parts[0])
    const { formOf } = heading
    if (!formOf || formOf.singular) continue
    // A disused form that is a word of its own would only mislead: *lad* is Chaucer's past tense of *lead*.
    const disused = heading.labels.includes('obsolete') || /\[Obs|--Chaucer/.test(heading.definition)
    for (const word of words)
      if (!disused || !senses.has(headwordOf(word))) add(word, [formOf.lemma], formOf.pos)
  }
  return [...irregulars.values()]
}
