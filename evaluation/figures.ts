import { SURE, SURE_OF_MEANT } from '../src-core/analysis/doubt.ts'
import { mostStrikingFirst, type Candidate, type Results } from '../src-core/analysis/results.ts'
import { bestOf } from '../src-core/settling/evidence.ts'
import { overlaps, type Span } from '../src-core/span.ts'
import type { FigureSentence, LabelledFigure } from './corpora/figures.ts'
import { f1, share } from './measuring.ts'

export type FoundSentence = FigureSentence & Pick<Results, 'candidates'>

/** What the engine said of a figure that it found, and whether that was right. */
export interface Guess {
  readonly right: boolean
  readonly confidence: number
  /** For a meant sense: false where it was carried over, so that no dictionary sense is shown. */
  readonly listed?: boolean
}

export const GUESSES = ['pictured', 'meant', 'kind', 'source', 'target', 'topic'] as const

const shared = (a: { pivots: readonly Span[] }, b: { pivots: readonly Span[] }): number =>
  a.pivots.filter((pivot) => b.pivots.some((other) => overlaps(pivot, other))).length

/** The labelled figures that share a pivot with a candidate. */
export function figuresOf(sentence: FigureSentence, candidate: Candidate): LabelledFigure[] {
  return sentence.figures.filter((figure) => shared(figure, candidate) > 0)
}

export function pivotF1(sentences: readonly FoundSentence[]): number {
  let [right, given, labelled] = [0, 0, 0]
  for (const { figures, candidates } of sentences) {
    const gold = [
      ...new Map(figures.flatMap(({ pivots }) => pivots).map((pivot) => [pivot.start, pivot])).values(),
    ]
    const pivots = candidates.flatMap((candidate) => candidate.pivots)
    right += shared({ pivots }, { pivots: gold })
    given += pivots.length
    labelled += gold.length
  }
  return f1(right, given, labelled)
}

/** A figure is found if a candidate shares a pivot with it, and is judged by the candidate that shares most. */
export function guessesOf(sentences: readonly FoundSentence[]): Record<(typeof GUESSES)[number], Guess[]> {
  const guesses: ReturnType<typeof guessesOf> = {
    pictured: [],
    meant: [],
    kind: [],
    source: [],
    target: [],
    topic: [],
  }
  for (const { figures, candidates } of sentences) {
    for (const figure of figures.filter((each) =>
      candidates.some((candidate) => shared(each, candidate) > 0),
    )) {
      const candidate = bestOf(candidates, (each) => shared(figure, each))
      const { confidence, topic } = candidate
      for (const name of ['kind', 'source', 'target'] as const) {
        guesses[name].push({ right: candidate[name] === figure[name], confidence: confidence[name] })
      }
      const sameTopic = topic && figure.topic ? overlaps(topic, figure.topic) : topic === figure.topic
      guesses.topic.push({ right: sameTopic, confidence: confidence.topic })

      for (const { pictured, meant, ...span } of figure.pivots) {
        const pivot = candidates.flatMap((each) => each.pivots).find((each) => overlaps(each, span))
        if (pivot && pictured?.length) {
          guesses.pictured.push({
            right: pictured.includes(pivot.pictured ?? ''),
            confidence: pivot.confidence.pictured,
          })
        }
        if (pivot && meant) {
          const right = pivot.meant === null ? meant.length === 0 : meant.includes(pivot.meant)
          guesses.meant.push({ right, confidence: pivot.confidence.meant, listed: pivot.meant !== null })
        }
      }
    }
  }
  return guesses
}

export function figureMeasures(sentences: readonly FoundSentence[]): Record<string, number> {
  const ranked = sentences
    .flatMap((sentence) =>
      sentence.candidates.map((candidate) => ({ candidate, figures: figuresOf(sentence, candidate) })),
    )
    .sort((a, b) => mostStrikingFirst(a.candidate, b.candidate))
  const holders = sentences.flatMap(({ figures, candidates }) =>
    figures.map((figure) => candidates.filter((candidate) => shared(figure, candidate) > 0).length),
  )
  const guesses = guessesOf(sentences)
  const rightOf = (some: Guess[]): number => share(some.map(({ right }) => right))
  const plain = (name: (typeof GUESSES)[number]): Guess[] =>
    guesses[name].filter(
      ({ confidence, listed }) => confidence >= (name === 'meant' ? SURE_OF_MEANT : SURE) && listed !== false,
    )
  return {
    pivots: pivotF1(sentences),
    bestTenth: share(
      ranked
        .slice(0, Math.round(ranked.length / 10))
        .map(({ figures }) => figures.some(({ grade }) => grade >= 2)),
    ),
    found: share(holders.map((count) => count > 0)),
    whole: share(holders.filter((count) => count > 0).map((count) => count === 1)),
    single: share(
      ranked.filter(({ figures }) => figures.length > 0).map(({ figures }) => figures.length === 1),
    ),
    calibrated: share(
      ranked
        .filter(({ candidate }) => Math.abs(candidate.score - 0.8) <= 0.05)
        .map(({ figures }) => figures.length > 0),
    ),
    ...Object.fromEntries(
      GUESSES.flatMap((name) => [
        [name, rightOf(guesses[name])],
        [`${name}Plain`, rightOf(plain(name))],
      ]),
    ),
  }
}
