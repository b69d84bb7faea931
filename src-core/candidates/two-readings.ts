/** Turns pivots into a candidate: settles their passage as pictured and as meant, and describes the figure. */
import { rounded, type Candidate, type Side } from '../analysis/results.ts'
import { along, chanceOf, logOddsOf, type Calibration } from '../evidence/context/calibration.ts'
import type { Encoded } from '../evidence/context/model.ts'
import { chancesOf } from '../settling/evidence.ts'
import { pinned } from '../settling/pins.ts'
import { SettledPassage } from '../settling/settled-passage.ts'
import { hull, spanOf } from '../span.ts'
import type { Option } from '../words/words.ts'
import { pivotOf, readingOf } from './explained.ts'
import { FIELDS, KINDS } from './fields.ts'
import type { ReadPassage } from './read-passage.ts'

/** A simile announces itself, so it needs less pointing out than a metaphor that is as fresh. */
const SIMILE_DISCOUNT = 0.75

export function scoreOf({ calibration, encoded }: ReadPassage, pivots: readonly number[]): number {
  return along(calibration.score, ...signsOf(encoded, pivots))
}

/** What the chance of a figure is judged from: its surest word, its words on average, and how many they are. */
export function signsOf({ live }: Encoded, pivots: readonly number[]): number[] {
  const odds = pivots.map((word) => live[word][0])
  return [Math.max(...odds), odds.reduce((sum, each) => sum + each, 0) / odds.length, Math.log(odds.length)]
}

/** Settles the passage again with the pivots under one side's fit, and the other words under their ordinary one. */
export function settleAs(
  { ordinary, links, pins }: ReadPassage,
  side: Side,
  pivots: readonly number[],
  fitsOf: (word: number) => Map<Option, number>,
): SettledPassage {
  const fits = ordinary.fits.map((own, word) => (pivots.includes(word) ? fitsOf(word) : own))
  return new SettledPassage(ordinary.passage, pinned(ordinary.passage, fits, pins, side), links)
}

export async function explain(
  read: ReadPassage,
  pivots: readonly number[],
  senses: Float32Array,
  sides: Record<Side, SettledPassage>,
): Promise<Candidate> {
  const { dictionary, model, calibration, encoded, ordinary } = read
  const { words } = ordinary.passage
  const score = scoreOf(read, pivots)
  const described = await model.describe(encoded, senses, pivots)
  function guess(
    name: keyof Calibration['confidence'],
    scores: readonly number[],
    listed = false,
  ): { index: number; confidence: number } {
    const chances = chancesOf(scores)
    const best = Math.max(...chances)
    return {
      index: chances.indexOf(best),
      confidence: rounded(along(calibration.confidence[name], logOddsOf(best), Number(listed))),
    }
  }
  const [kind, topic, source, target] = (['kind', 'topic', 'source', 'target'] as const).map((name) =>
    guess(name, described[name]),
  )
  const sureness = (side: Side, word: number): number =>
    guess(
      side,
      sides[side].ranked(word).map((each) => each.score),
      side === 'meant' && sides.meant.senseOf(word) !== null,
    ).confidence

  const [, imaginative, fresh] = chancesOf(described.grade)
  const reach = (grade: number): number =>
    Math.max(...pivots.map((word) => chanceOf(encoded.live[word][grade])))
  const freshness = (imaginative + 2 * fresh + reach(1) + reach(2)) / 4
  return {
    ...hull(pivots.map((word) => words[word])),
    passage: spanOf(ordinary.passage),
    kind: KINDS[kind.index],
    score: rounded(score),
    // The top of the list is read first, so a doubt counts twice there.
    striking: rounded(score ** 2 * freshness * (KINDS[kind.index] === 'simile' ? SIMILE_DISCOUNT : 1)),
    pivots: pivots.map((word) =>
      pivotOf(
        dictionary,
        words[word],
        { pictured: sides.pictured.senseOf(word), meant: sides.meant.senseOf(word) },
        { pictured: sureness('pictured', word), meant: sureness('meant', word) },
      ),
    ),
    topic: topic.index < words.length ? spanOf(words[topic.index]) : null,
    source: FIELDS[source.index],
    target: FIELDS[target.index],
    confidence: {
      kind: kind.confidence,
      topic: topic.confidence,
      source: source.confidence,
      target: target.confidence,
    },
    readings: {
      pictured: readingOf(ordinary, pivots, sides.pictured),
      meant: readingOf(ordinary, pivots, sides.meant),
    },
  }
}
