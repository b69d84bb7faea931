import { hull, indexAt, type Span } from '../span.ts'
import { inOrder, uniqueMatches, type Match } from './anchors.ts'
import { forcedPairs } from './forced.ts'
import { sentencesOf, type Words } from './words.ts'

export const NOWHERE = -1

/** A sentence anchors the rest only with the same words on each side, since a correction can make its twin. */
const NEIGHBOURS = 2

/** So many words in a row seldom recur by chance. Fewer may be a stock phrase: "at the end of the day". */
const TELLING_WORDS = 8

/** With less of it kept, a sentence may be another of the same pattern: "He saw the white whale", "the black ship". */
const LEAST_KEPT = 2 / 3

/** Weighing this many pairs of words takes 32 MB and a tenth of a second. */
const MOST_PAIRS = 4_000_000

/**
 * For each word of the old text, its index in the new, or `NOWHERE` unless that is certain.
 *
 * Sentences that both texts have once are anchors. Between anchors words are paired where no other pairing is as
 * good, and the pairs are kept if their sentence is still recognisable. Last come sentences that were moved.
 */
export function alignment(old: Words, now: Words): Int32Array {
  const places = new Int32Array(old.keys.length).fill(NOWHERE)
  const [oldSentences, newSentences] = [sentencesOf(old), sentencesOf(now)]
  const sentenceStarts = new Set(oldSentences.map(({ start }) => start))

  function place({ old: from, now: to, length }: Match): void {
    for (let step = 0; step < length; step++) places[from + step] = to + step
  }

  function placeAround(
    anchors: readonly Match[],
    from: Span,
    to: Span,
    fill: (from: Span, to: Span) => void,
  ): void {
    let [oldStart, newStart] = [from.start, to.start]
    for (const anchor of [...anchors, { old: from.end, now: to.end, length: 0 }]) {
      if (oldStart < anchor.old && newStart < anchor.now) {
        fill({ start: oldStart, end: anchor.old }, { start: newStart, end: anchor.now })
      }
      place(anchor)
      oldStart = anchor.old + anchor.length
      newStart = anchor.now + anchor.length
    }
  }

  function fillByWords(from: Span, to: Span): void {
    const [oldKeys, newKeys] = [old.keys.slice(from.start, from.end), now.keys.slice(to.start, to.end)]
    if (oldKeys.length === newKeys.length && oldKeys.every((key, index) => key === newKeys[index])) {
      place({ old: from.start, now: to.start, length: oldKeys.length })
    } else if (oldKeys.length * newKeys.length <= MOST_PAIRS) {
      const pairs = forcedPairs(oldKeys, newKeys, (index) => sentenceStarts.has(from.start + index))
      for (const [i, j] of pairs) places[from.start + i] = to.start + j
    }
  }

  /** A stretch too long to weigh is first cut at the middle words of phrases that both texts have once. */
  function fillByPhrases(from: Span, to: Span): void {
    if (lengthOf(from) * lengthOf(to) <= MOST_PAIRS) return fillByWords(from, to)
    const phrases = inOrder(uniqueMatches(old.keys, phrasesIn(from), now.keys, phrasesIn(to)))
    const middles = phrases.map((match) => ({
      old: match.old + TELLING_WORDS,
      now: match.now + TELLING_WORDS,
      length: 1,
    }))
    placeAround(middles, from, to, fillByWords)
  }

  const sentences = uniqueMatches(old.keys, oldSentences, now.keys, newSentences)
  const anchors = inOrder(sentences.filter((match) => hasSameNeighbours(old, now, match)))
  placeAround(anchors, { start: 0, end: old.keys.length }, { start: 0, end: now.keys.length }, fillByPhrases)

  const doubtful = oldSentences.filter((sentence) => !isRecognisable(places, sentence, newSentences))
  for (const run of doubtful.flatMap((sentence) => runsIn(places, sentence))) {
    if (run.length < TELLING_WORDS) places.fill(NOWHERE, run.old, run.old + run.length)
  }

  const taken = new Uint8Array(now.keys.length)
  for (const index of places) if (index !== NOWHERE) taken[index] = 1
  for (const match of sentences) {
    const isFree =
      places.subarray(match.old, match.old + match.length).every((index) => index === NOWHERE) &&
      !taken.subarray(match.now, match.now + match.length).includes(1)
    if (isFree && (match.length >= TELLING_WORDS || hasSameNeighbours(old, now, match))) place(match)
  }
  return places
}

function lengthOf({ start, end }: Span): number {
  return end - start
}

/** Each word with `TELLING_WORDS` on either side of it. */
function phrasesIn({ start, end }: Span): Span[] {
  const length = 2 * TELLING_WORDS + 1
  return Array.from({ length: end - start - length + 1 }, (_, index) => ({
    start: start + index,
    end: start + index + length,
  }))
}

function hasSameNeighbours(old: Words, now: Words, match: Match): boolean {
  const isSame = (step: number): boolean => old.keys[match.old + step] === now.keys[match.now + step]
  for (let step = 0; step < NEIGHBOURS; step++)
    if (!isSame(-1 - step) || !isSame(match.length + step)) return false
  return true
}

/** The unbroken runs of a sentence's placed words. */
function runsIn(places: Int32Array, { start, end }: Span): Match[] {
  const runs: { old: number; now: number; length: number }[] = []
  for (let index = start; index < end; index++) {
    if (places[index] === NOWHERE) continue
    const last = runs.at(-1)
    if (last && last.old + last.length === index && last.now + last.length === places[index]) last.length++
    else runs.push({ old: index, now: places[index], length: 1 })
  }
  return runs
}

function isRecognisable(places: Int32Array, sentence: Span, newSentences: readonly Span[]): boolean {
  const runs = runsIn(places, sentence)
  if (runs.length === 0) return false
  const kept = runs.reduce((sum, run) => sum + run.length, 0)
  const [first, last] = [runs[0], runs[runs.length - 1]]
  const extent = { start: first.now, end: last.now + last.length }
  const isMostOf = (now: Span): boolean => kept >= LEAST_KEPT * Math.max(lengthOf(sentence), lengthOf(now))
  // New punctuation can make a short sentence part of a longer one. Then its neighbours vouch for it.
  const isHemmedIn =
    (sentence.start === 0 ? NOWHERE : places[sentence.start - 1]) === extent.start - 1 &&
    (places[sentence.end] ?? newSentences[newSentences.length - 1].end) === extent.end
  if (isHemmedIn || kept >= TELLING_WORDS) return isMostOf(extent)
  const holders = [extent.start, extent.end - 1].map((index) => newSentences[indexAt(newSentences, index)])
  return isMostOf(hull(holders))
}
