import type { Span } from '../span.ts'
import type { Words } from '../moving/words.ts'

/**
 * Finds where a run of word keys starts in a text, with at most `changes` of them replaced by others. It gives
 * no place, the one place, or two of several.
 */
export function phraseFinder({ keys }: Words): (phrase: readonly string[], changes: number) => number[] {
  const indices = new Map<string, number[]>()
  keys.forEach((key, index) => {
    const found = indices.get(key)
    if (found) found.push(index)
    else indices.set(key, [index])
  })
  return (phrase, changes) => {
    function standsAt(start: number): boolean {
      let changed = 0
      return phrase.every((key, step) => keys[start + step] === key || ++changed <= changes)
    }
    // Of any `changes + 1` words one is unchanged, so only the places of the rarest need be tried.
    const rarest = phrase
      .map((key, step) => ({ step, places: indices.get(key) ?? [] }))
      .sort((a, b) => a.places.length - b.places.length)
      .slice(0, changes + 1)
    const starts = new Set<number>()
    for (const { step, places } of rarest) {
      for (const place of places)
        if (standsAt(place - step) && starts.add(place - step).size === 2) return [...starts]
    }
    return [...starts]
  }
}

/** How many words of a context another edition may have corrected: one in five, and two at most. */
export function correctionsIn({ start, end }: Span): number {
  return Math.min(2, Math.floor((end - start) / 5))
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
