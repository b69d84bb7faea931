import type { Span } from '../span.ts'
import type { Words } from '../work/moving-words.ts'

/** Finds where a run of word keys stands in a text: no place, its one place, or two of its several. */
export function phraseFinder({ keys }: Words): (phrase: readonly string[]) => number[] {
  const indices = new Map<string, number[]>()
  keys.forEach((key, index) => {
    const found = indices.get(key)
    if (found) found.push(index)
    else indices.set(key, [index])
  })
  return (phrase) => {
    const counts = phrase.map((key) => indices.get(key)?.length ?? 0)
    const rarest = counts.reduce((best, count, index) => (count < counts[best] ? index : best), 0)
    const starts: number[] = []
    for (const index of indices.get(phrase[rarest]) ?? []) {
      if (phrase.every((key, step) => keys[index - rarest + step] === key)) starts.push(index - rarest)
      if (starts.length === 2) break
    }
    return starts
  }
}

/** A range of word indices with up to `more` words added on each side. */
export function widened({ keys }: Words, range: Span, more: number): Span {
  return { start: Math.max(0, range.start - more), end: Math.min(keys.length, range.end + more) }
}

/** The text of a range of word indices, with what stands before the first word or after the last word of the text. */
export function extentOf({ text, spans }: Words, { start, end }: Span): Span {
  return {
    start: start === 0 ? 0 : spans[start].start,
    end: end === spans.length ? text.length : spans[end - 1].end,
  }
}
