import { unpackWords, type PackedWords } from '../analysis/packed-words.ts'
import type { Span } from '../span.ts'

/** A match, with the sense that it was given if it was found by its lemma. */
export interface Hit extends Span {
  readonly sense: string | null
}

/** A query is words or phrases with commas between them. `*` stands for any letters, and `?` for one. */
export function termsOf(query: string): string[] {
  const terms = query.split(/[,\n]/).map((term) => term.trim().toLowerCase().replace(/\s+/g, ' '))
  return [...new Set(terms.filter((term) => /[^*?\s]/.test(term)))]
}

/** Latin, Greek and Cyrillic letters. Listing them is five times as fast as asking Unicode. */
const LETTER = '[a-z0-9\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u052f]'

export function findAsWritten(text: string, query: string): Hit[] {
  const patterns = termsOf(query)
    .sort((a, b) => b.length - a.length)
    .map((term) =>
      term
        .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
        .replace(/['’]/g, "['’]")
        .replaceAll(' ', '[\\s,;:—–-]+')
        .replaceAll('?', LETTER)
        .replace(/\*+/g, `${LETTER}*`),
    )
  if (patterns.length === 0) return []
  const pattern = new RegExp(`(?<!${LETTER})(?:${patterns.join('|')})(?!${LETTER})`, 'gi')
  return Array.from(text.matchAll(pattern), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    sense: null,
  }))
}

/** What is written as the query is, and every word whose lemma is one of its terms. */
export function findAnyForm(text: string, sections: readonly PackedWords[], query: string): Hit[] {
  const terms = termsOf(query)
  const written = new Map(findAsWritten(text, query).map((hit) => [hit.start, hit]))
  const hits = new Map(written)
  for (const packed of sections) {
    const lemmas = new Set(terms.map((term) => packed.strings.indexOf(term)).filter((place) => place > 0))
    let previous: Hit | undefined
    for (const { start, end, lemma, sense } of unpackWords(
      packed,
      (index) => lemmas.has(packed.lemmas[index]) || written.has(packed.starts[index]),
    )) {
      // The parts of a multiword entry share its lemma, and are one hit.
      const goesOn = previous?.sense === sense && /[ -]/.test(lemma) && start - previous.end <= 1
      previous =
        goesOn && previous
          ? { ...previous, end }
          : { start, end: Math.max(end, written.get(start)?.end ?? 0), sense }
      hits.set(previous.start, previous)
    }
  }
  return [...hits.values()].sort((a, b) => a.start - b.start)
}

/** The senses that hits have, commonest first. */
export function sensesAmong(hits: readonly Hit[]): [sense: string, count: number][] {
  const counts = new Map<string, number>()
  for (const { sense } of hits) if (sense) counts.set(sense, (counts.get(sense) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])
}
