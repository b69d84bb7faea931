import { isFunctionWord } from '../../words/function-words.ts'
import { ownSenses } from '../../words/morphology.ts'
import { headwordOf, type Dictionary, type PartOfSpeech } from '../../dictionary/dictionary.ts'

/** Heads that only lead to the genus: *a kind of* tree, *the act of* burning. */
const EMPTY_HEADS =
  /\b(?:kinds?|sorts?|types?|species|variety|varieties|forms?|members?|pieces?|act|state|quality|several|various) of\b/g

/** A definition such as *someone trained in forestry* has no term at its head. */
const PRONOUNS = new Set(['someone', 'somebody', 'something', 'anyone', 'anything'])

/**
 * The term at the head of a definition, found as by Chodorow, Byrd and Heidorn: for a noun the last noun of the
 * opening phrase, and otherwise the first word of the same part of speech.
 */
export function genusOf(dictionary: Dictionary, row: number): number | undefined {
  const { words, definition } = dictionary.synset(row)
  const pos = dictionary.senses(headwordOf(words[0])).find(({ synset }) => synset === row)?.pos ?? 'noun'
  const canBe = (form: string, wanted: PartOfSpeech): boolean =>
    ownSenses(dictionary, headwordOf(form)).some((sense) => sense.pos === wanted)
  const opensClause = (form: string): boolean =>
    /(?:ed|ing|ly)$/.test(form) || dictionary.irregular(form, 'verb').length > 0

  const tokens =
    definition
      .toLowerCase()
      .replace(/\([^)]*\)/g, ' ')
      .replace(EMPTY_HEADS, ' ')
      .match(/[a-z][a-z-]+|[;:,.]/g) ?? []
  if (PRONOUNS.has(tokens[0] ?? '') || (tokens[0] === 'one' && tokens[1]?.startsWith('wh'))) return undefined
  const phrase: string[] = []
  for (const token of tokens) {
    const last = phrase.at(-1)
    const headed = last !== undefined && canBe(last, pos)
    if (headed && pos !== 'noun') break
    if (token.length === 1 || isFunctionWord(token)) {
      // A comma or conjunction after an adjective only joins it to the next: a large, heavy and slow animal.
      const joins = /^(?:,|and|or)$/.test(token) && last !== undefined && canBe(last, 'adjective')
      if (last !== undefined && !joins) break
    } else if (headed && opensClause(token) && !canBe(last, 'adjective')) break
    else phrase.push(token)
  }

  const head = (phrase.findLast((form) => canBe(form, pos)) ?? phrase.at(-1))?.split('-').at(-1)
  if (head === undefined) return undefined
  const lemmas = [head, ...ownSenses(dictionary, head).map(({ lemma }) => lemma)]
  return dictionary.terms(row).find((term) => lemmas.includes(dictionary.term(term)))
}
