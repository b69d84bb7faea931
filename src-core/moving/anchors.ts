import { indexAt, type Span } from '../span.ts'

/** Words that are the same in both texts: `length` of them, from the indices `old` and `now`. */
export interface Match {
  readonly old: number
  readonly now: number
  readonly length: number
}

/** The phrases, as ranges of word indices, that each text has exactly once. In the old text's order. */
export function uniqueMatches(
  oldKeys: readonly string[],
  oldPhrases: readonly Span[],
  newKeys: readonly string[],
  newPhrases: readonly Span[],
): Match[] {
  const inNew = onlyOnce(newKeys, newPhrases)
  return [...onlyOnce(oldKeys, oldPhrases)].flatMap(([words, phrase]) => {
    const twin = inNew.get(words)
    return phrase && twin ? { old: phrase.start, now: twin.start, length: phrase.end - phrase.start } : []
  })
}

/** The most matches that keep their order in the new text, as in a patience diff. */
export function inOrder(matches: readonly Match[]): Match[] {
  interface Chain {
    readonly start: number
    readonly match: Match
    readonly before?: Chain
  }
  const piles: Chain[] = []
  for (const match of matches) {
    const pile = indexAt(piles, match.now) + 1
    piles[pile] = { start: match.now, match, before: piles[pile - 1] }
  }
  const chain: Match[] = []
  for (let link = piles.at(-1); link; link = link.before) chain.push(link.match)
  return chain.reverse()
}

/** Each phrase by its words, or null if they occur again. */
function onlyOnce(keys: readonly string[], phrases: readonly Span[]): Map<string, Span | null> {
  const found = new Map<string, Span | null>()
  for (const phrase of phrases) {
    const words = keys.slice(phrase.start, phrase.end).join(' ')
    found.set(words, found.has(words) ? null : phrase)
  }
  return found
}
