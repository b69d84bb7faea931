import type { FigureSentence, LabelledFigure } from '../../evaluation/corpora/figures.ts'
import type { Span } from '../../src-core/span.ts'

const BREAK = /[,;:]\s+|\s*(?:—|--)\s*/g
const SHORTEST = 24

const spansOf = ({ pivots, topic }: LabelledFigure): Span[] => (topic ? [...pivots, topic] : pivots)

function cutOut({ text, figures }: FigureSentence, { start, end }: Span, ending: string): FigureSentence {
  const moved = <Part extends Span>(part: Part): Part => ({
    ...part,
    start: part.start - start,
    end: part.end - start,
  })
  return {
    text: text[start].toUpperCase() + text.slice(start + 1, end) + ending,
    figures: figures
      .filter(({ pivots }) => pivots[0].start >= start && pivots[0].end <= end)
      .map((figure) => ({
        ...figure,
        pivots: figure.pivots.map(moved),
        topic: figure.topic && moved(figure.topic),
      })),
  }
}

/**
 * Cuts a sentence into clauses that stand as short sentences or lines of verse, never through a figure. The labelled
 * sentences are long, and a model that has seen no short ones misses their figures.
 */
export function clausesOf(sentence: FigureSentence): FigureSentence[] {
  const { text, figures } = sentence
  const straddled = (at: number): boolean =>
    figures
      .map(spansOf)
      .some((spans) => spans.some(({ start }) => start < at) && spans.some(({ end }) => end > at))
  const clauses: FigureSentence[] = []
  let start = 0
  for (const { 0: mark, index: end } of text.matchAll(BREAK)) {
    if (end - start < SHORTEST || text.length - end < SHORTEST || straddled(end)) continue
    clauses.push(cutOut(sentence, { start, end }, ['.', mark.trim(), ''][end % 3]))
    start = end + mark.length
  }
  return [...clauses, cutOut(sentence, { start, end: text.length }, '')]
}
