import { indexAt, type Span } from '../span.ts'
import { tokensIn } from '../words/tokens.ts'

/** A text's words, each with a key that is the same in any edition's capitals, accents and spelling. */
export interface Words {
  readonly text: string
  readonly spans: readonly Span[]
  readonly keys: readonly string[]
}

/**
 * Only known differences between editions are folded. Words that merely look alike ("soiled fish", "coiled fish")
 * stay apart, since an annotation of one says nothing of the other. The letters required before an ending keep
 * "four" from "for", "prise" from "prize" and "filled" from "filed".
 */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=..)['’]d$/, 'ed'],
  [/[\p{M}'’\u00ad]/gu, ''],
  [/(?<=.)[ao]e(?=..)|[æœ]/g, 'e'],
  [/(?<=...)our/g, 'or'],
  [/(?<=...)([iy])s(?=e|ing|ation)/g, '$1z'],
  [/(?<=..[tb])re(?=s?$)/, 'er'],
  [/(?<=....)ll/g, 'l'],
  [/(?<=...)ence/, 'ense'],
  [/(?<=...i)ck$/, 'c'],
  [/xion/, 'ction'],
  [/^grey/, 'gray'],
  [/^shew/, 'show'],
]

export function wordsOf(text: string): Words {
  const spans = tokensIn(text, { start: 0, end: text.length })
  const known = new Map<string, string>()
  const keys = spans.map(({ start, end }) => {
    const word = text.slice(start, end)
    let key = known.get(word)
    if (key === undefined) known.set(word, (key = keyOf(word)))
    return key
  })
  return { text, spans, keys }
}

/** The range of indices of the words that a span touches. */
export function wordsIn(words: readonly Span[], { start, end }: Span): Span {
  const before = indexAt(words, start)
  return {
    start: before >= 0 && start < words[before].end ? before : before + 1,
    end: indexAt(words, end - 1) + 1,
  }
}

/** What stands between a word and the one before it. One index past the last word gives what ends the text. */
export function gapBefore({ text, spans }: Words, index: number): Span {
  return { start: spans[index - 1]?.end ?? 0, end: spans[index]?.start ?? text.length }
}

/** The sentences, roughly, as ranges of word indices. An abbreviation may end one: both texts are cut alike. */
export function sentencesOf(words: Words): Span[] {
  const sentences: Span[] = []
  for (let start = 0, end = 1; end <= words.keys.length; end++) {
    const gap = gapBefore(words, end)
    if (end < words.keys.length && !/[.!?…]|\n\n/.test(words.text.slice(gap.start, gap.end))) continue
    sentences.push({ start, end })
    start = end
  }
  return sentences
}

function keyOf(word: string): string {
  return SPELLINGS.reduce((key, [from, to]) => key.replace(from, to), word.normalize('NFKD').toLowerCase())
}
