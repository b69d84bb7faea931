import { indexAt, type Span } from '../span.ts'
import { NOWHERE } from './alignment.ts'
import { gapBefore, type Words } from './words.ts'

/** Two texts, and where each word of the old is in the new. */
export interface Aligned {
  readonly old: Words
  readonly now: Words
  readonly places: Int32Array
}

type Edge = 'start' | 'end'

/** "Whale-ship" may have become "whaleship", and "man-of-war's-man" has four parts. */
const MOST_PARTS = 4

const LETTER = /[\p{L}\p{N}]\p{M}*/gu

/** One mark of punctuation, however an edition types it. */
const MARK = /[-‐-―]+|\.{2,}|\S/gu

/** Where one end of a span goes. `word` is the span's outermost word at that end. */
export function placeEdge(aligned: Aligned, word: number, offset: number, edge: Edge): number | null {
  const { old, now } = aligned
  const bound = old.spans[word][edge]
  if (edge === 'start' ? offset > bound : offset < bound) return placeInWord(aligned, word, offset, edge)
  const placed = placeInWord(aligned, word, bound, edge)
  if (placed === null || offset === bound) return placed

  const holder = indexAt(now.spans, edge === 'start' ? placed : placed - 1)
  if (now.spans[holder][edge] !== placed) return placed
  const gap = gapBefore(now, edge === 'start' ? holder : holder + 1)
  const punctuation = old.text.slice(Math.min(offset, bound), Math.max(offset, bound))
  const taken = lengthToTake(punctuation, now.text.slice(gap.start, gap.end), edge)
  return edge === 'start' ? placed - taken : placed + taken
}

/** The same punctuation if it is still there, or else as many of the marks that touch the word. */
function lengthToTake(punctuation: string, gap: string, edge: Edge): number {
  if (edge === 'start' ? gap.endsWith(punctuation) : gap.startsWith(punctuation)) return punctuation.length
  const count = punctuation.match(MARK)?.length ?? 0
  const touching = gap.split(/\s/).at(edge === 'start' ? -1 : 0) ?? ''
  const marks = touching.match(MARK) ?? []
  return (edge === 'start' ? marks.reverse() : marks).slice(0, count).join('').length
}

/** A place in a word, or at its bound, goes to the same letter, however the letters are now parted into words. */
function placeInWord(aligned: Aligned, word: number, offset: number, edge: Edge): number | null {
  const { old, now, places } = aligned
  if (places[word] !== NOWHERE && offset === old.spans[word][edge]) return now.spans[places[word]][edge]
  const stretches =
    places[word] === NOWHERE ? betweenPlaced(aligned, word) : [old.spans[word], now.spans[places[word]]]
  if (!stretches) return null
  const [from, to] = stretches
  if (old.text.slice(from.start, from.end) === now.text.slice(to.start, to.end))
    return offset - from.start + to.start
  const [oldLetters, newLetters] = [lettersIn(old.text, from), lettersIn(now.text, to)]
  if (spelling(old.text, oldLetters) !== spelling(now.text, newLetters)) return null
  return newLetters[indexAt(oldLetters, edge === 'start' ? offset : offset - 1)]?.[edge] ?? null
}

/** The few unplaced words around one, and what stands in their stead. */
function betweenPlaced({ old, now, places }: Aligned, word: number): [Span, Span] | null {
  let [first, last] = [word, word]
  while (places[first - 1] === NOWHERE && last - first < MOST_PARTS) first--
  while (places[last + 1] === NOWHERE && last - first < MOST_PARTS) last++
  if (last - first >= MOST_PARTS) return null
  const [newFirst, newLast] = [(places[first - 1] ?? -1) + 1, (places[last + 1] ?? now.spans.length) - 1]
  if (newLast < newFirst || newLast - newFirst >= MOST_PARTS) return null
  return [
    { start: old.spans[first].start, end: old.spans[last].end },
    { start: now.spans[newFirst].start, end: now.spans[newLast].end },
  ]
}

function lettersIn(text: string, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(LETTER), (match) => ({
    start: start + match.index,
    end: start + match.index + match[0].length,
  }))
}

function spelling(text: string, letters: readonly Span[]): string {
  return letters.map(({ start, end }) => text.slice(start, end).toLowerCase()).join('')
}

/** A span of no words keeps its place if all that stands between its two neighbours is unchanged. */
export function placeInGap({ old, now, places }: Aligned, nextWord: number, span: Span): Span | null {
  const newNext = places[nextWord] ?? now.spans.length
  if (newNext === NOWHERE || places[nextWord - 1] === NOWHERE || (places[nextWord - 1] ?? -1) !== newNext - 1)
    return null
  const [from, to] = [gapBefore(old, nextWord), gapBefore(now, newNext)]
  if (old.text.slice(from.start, from.end) !== now.text.slice(to.start, to.end)) return null
  return { start: span.start - from.start + to.start, end: span.end - from.start + to.start }
}
