import nlp from 'compromise/two'
import { bestOf } from '../settling/evidence.ts'
import type { Span } from '../span.ts'
import { lineOf } from './line.ts'
import { isHyphen, tokensIn } from './tokens.ts'

/** A longer sentence is cut into clauses. This many words always fit the encoder. */
export const MOST_PASSAGE_WORDS = 100

/** Words shown to compromise at once, and how far one showing overlaps the last. */
const WINDOW = 400
const OVERLAP = 4

const world = nlp.world()
const { splitSentences } = (
  nlp.methods() as { one: { tokenize: { splitSentences: (text: string, world: object) => string[] } } }
).one.tokenize

/** Cuts a paragraph into sentences, and very long sentences into clauses. Every word is in exactly one. */
export function passagesIn(text: string, paragraph: Span): Span[] {
  const words = tokensIn(text, paragraph)
  if (words.length === 0) return []
  const gapBefore = (index: number): string => text.slice(words[index - 1].end, words[index].start)

  function clauses(first: number, end: number): number[] {
    const cuts = [first]
    for (let from = first; end - from > MOST_PASSAGE_WORDS; cuts.push(from)) {
      const aim = from + Math.min((end - from) / 2, 0.75 * MOST_PASSAGE_WORDS)
      const earliest = from + MOST_PASSAGE_WORDS / 5
      const latest = Math.min(from + MOST_PASSAGE_WORDS, end - MOST_PASSAGE_WORDS / 5)
      const places = Array.from({ length: latest - earliest + 1 }, (_, index) => earliest + index)
      from = bestOf(places, (place) => pauseOf(gapBefore(place)) - Math.abs(place - aim) / MOST_PASSAGE_WORDS)
    }
    return cuts
  }

  const sentences = sentenceStarts(text, words, paragraph.end)
  const firsts = sentences.flatMap((first, index) => clauses(first, sentences[index + 1] ?? words.length))
  // Punctuation up to the last space closes one passage, and the rest opens the next.
  const starts = firsts.map((first) => {
    if (first === 0) return paragraph.start
    const gap = gapBefore(first)
    const space = Math.max(gap.lastIndexOf(' '), gap.lastIndexOf('\n'))
    return space < 0 ? words[first].start : words[first - 1].end + space + 1
  })
  return starts.map((start, index) => ({
    start,
    end: start + text.slice(start, starts[index + 1] ?? paragraph.end).trimEnd().length,
  }))
}

function pauseOf(gap: string): number {
  if (/[;:!?.]/.test(gap)) return 3
  if (/—|--/.test(gap)) return 2
  if (/[,\n]/.test(gap)) return 1
  return isHyphen(gap) ? -1 : 0
}

function sentenceStarts(text: string, words: readonly Span[], end: number): number[] {
  const firsts = new Set([0])
  for (let from = 0; from < words.length; from += WINDOW - OVERLAP) {
    const { line, starts } = lineOf(
      text,
      words.slice(from, from + WINDOW),
      words[from + WINDOW]?.start ?? end,
    )
    // Without its quotation marks, a long speech is cut into sentences like any other prose.
    const unquoted = line.replace(/["“”‘’]|'(?!\p{L})/gu, ' ')
    let at = 0
    for (const sentence of splitSentences(unquoted, world)) {
      at = unquoted.indexOf(sentence.trim(), at)
      const first = starts.findIndex((start) => start >= at)
      // "Ahoy! he cried" and "lip! heart! hip!" go on with a small letter.
      if (first > 0 && !/\p{Ll}/u.test(line[starts[first]])) firsts.add(from + first)
      at += sentence.trim().length
    }
  }
  return [...firsts].sort((a, b) => a - b)
}
