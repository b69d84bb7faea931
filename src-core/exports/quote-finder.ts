import type { Span } from '../span.ts'
import { placer, type Place } from '../moving/moving.ts'
import { alignment, NOWHERE } from '../moving/alignment.ts'
import { wordsIn, wordsOf } from '../moving/words.ts'
import { correctionsIn, phraseFinder, widened } from './phrases.ts'

/** A quote as it stood in some edition. */
export interface Quotation {
  /** The text around it, as much as is known. */
  readonly excerpt: string
  /** Where the quote is in the excerpt. */
  readonly quote: Span
  /** The quote with its prefix and suffix, which tell it from others of the same words. */
  readonly context: Span
  /**
   * `telling`: nothing else in its edition is even nearly like the context. `repeated`: something is.
   * `foreign`: another tool chose it, so that is not known, and it may start or end in the middle of a word.
   */
  readonly contextIs: 'telling' | 'repeated' | 'foreign'
  /** Where the excerpt is said to start. */
  readonly offset: number | null
}

/**
 * Finds a quotation in a text, and then any span of its excerpt. Either its context has one place in the text,
 * whatever the punctuation and spelling, or the quote stands at its offset in a sentence that is recognisably the
 * same. The likelier of two places is no place.
 */
export function quoteFinder(text: string): (quotation: Quotation) => Place | null {
  const words = wordsOf(text)
  const find = phraseFinder(words)
  return ({ excerpt, quote, context, contextIs, offset }) => {
    const own = wordsOf(excerpt)
    const quoted = wordsIn(own.spans, quote)

    /** Where the excerpt's words are in the text, if its first is about at this index. */
    function placesFrom(first: number): Int32Array {
      const { start, end } = widened(words, { start: first, end: first + own.keys.length }, 0)
      const near = { text, spans: words.spans.slice(start, end), keys: words.keys.slice(start, end) }
      return alignment(own, near).map((index) => (index === NOWHERE ? NOWHERE : start + index))
    }

    const whole = wordsIn(own.spans, context)
    const inner = { start: Math.min(whole.start + 1, quoted.start), end: Math.max(whole.end - 1, quoted.end) }
    for (const range of { telling: [whole], repeated: [], foreign: [whole, inner] }[contextIs]) {
      const starts = find(
        own.keys.slice(range.start, range.end),
        contextIs === 'telling' ? correctionsIn(range) : 0,
      )
      if (starts.length !== 1) continue
      const first = starts[0] - range.start
      const places = placesFrom(first)
      for (let index = range.start; index < range.end; index++) {
        if (own.keys[index] === words.keys[first + index]) places[index] = first + index
      }
      return placer({ old: own, now: words, places })
    }

    if (offset === null) return null
    const stated = { start: offset + quote.start, end: offset + quote.end }
    const place = placer({
      old: own,
      now: words,
      places: placesFrom(wordsIn(words.spans, stated).start - quoted.start),
    })
    return place(quote)?.start === stated.start ? place : null
  }
}
