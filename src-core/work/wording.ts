import { SURE, SURE_OF_MEANT } from '../analysis/doubt.ts'
import type { Side } from '../analysis/results.ts'
import { quote, type Span } from '../span.ts'
import type { Annotation } from './annotation.ts'

/** One line of a reading: some of the author's words, and what they mean in it. */
export interface Meaning {
  readonly words: string
  readonly meaning: string
  readonly guess: boolean
  readonly pivots: Annotation['pivots']
}

/** A reading in plain words. The pivots that are carried over are said together, of the figure's topic. */
export function meaningsOf(
  text: string,
  figure: Pick<Annotation, 'pivots' | 'topic' | 'guesses'>,
  side: Side,
): Meaning[] {
  const { pivots, topic, guesses } = figure
  const carried = side === 'meant' ? pivots.filter((pivot) => pivot.meant === null) : []
  const defined = pivots
    .filter((pivot) => !carried.includes(pivot))
    .map((pivot) => ({
      words: quote(text, pivot),
      meaning: pivot.definitions[side] ?? 'not in the dictionary',
      guess: pivot[side] !== null && pivot.confidence[side] < (side === 'meant' ? SURE_OF_MEANT : SURE),
      pivots: [pivot],
    }))
  if (carried.length === 0) return defined
  const meaning = topic
    ? `carried over, and said of “${topicPhrase(text, topic)}”`
    : 'carried over from the picture'
  return [
    { words: phraseOf(text, carried), meaning, guess: guesses.includes('topic'), pivots: carried },
    ...defined,
  ]
}

/** Words further apart than this many characters are quoted with an ellipsis between them. */
const NEAR = 12

/** The author's own words for some pivots: "damp, drizzly November". */
export function phraseOf(text: string, pivots: readonly Span[]): string {
  return pivots
    .map((pivot, index) => {
      const gap = { start: pivots[index - 1]?.end ?? pivot.start, end: pivot.start }
      return (gap.end - gap.start > NEAR ? ' … ' : quote(text, gap)) + quote(text, pivot)
    })
    .join('')
}

/** A topic with its determiner and no *'s*: "my soul". */
function topicPhrase(text: string, topic: Span): string {
  const before = text.slice(Math.max(0, topic.start - 8), topic.start)
  return (
    (/\b(?:the|an?|my|thy|your|his|its|our|their|this|these|those) $/i.exec(before)?.[0] ?? '') +
    quote(text, topic).replace(/['’]s$/, '')
  )
}

/** A span and about `reach` characters on each side of it, in whole words, and no more than `limit`. */
export function around(text: string, span: Span, limit: Span, reach: number): Span {
  const [from, to] = [span.start - reach, span.end + reach]
  return {
    start: from <= limit.start ? limit.start : from + text.slice(from, span.start).search(/(?<=\s)|$/),
    end: to >= limit.end ? limit.end : span.end + Math.max(0, text.slice(span.end, to).search(/\s\S*$/)),
  }
}
