import { rounded, type Candidate } from '../analysis/results.ts'
import { concretenessOf } from '../dictionary/concreteness.ts'
import type { Dictionary, Sense } from '../dictionary/dictionary.ts'
import type { Overlap } from '../evidence/overlap.ts'
import { bestOf, NAT, type Reading } from '../settling/evidence.ts'
import type { Group } from '../settling/search.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import { hull, spanOf } from '../span.ts'
import { pivotOf, readingOf } from './explained.ts'

/**
 * Lesk's proposal: a group of words with two consistent readings is a candidate. It scores by how close the
 * two readings run, and by how unlike their senses are. The more concrete reading is the pictured one.
 */
export function competingReadings(dictionary: Dictionary, overlap: Overlap, settled: SettledPassage): Candidate[] {
  const { best } = settled.readings
  const { words } = settled.passage

  function contest(group: Group, { senses, score }: Group['readings'][number]): Contest {
    const other = [...best]
    group.words.forEach((unit, index) => (other[unit] = senses[index]))
    const pairs = group.words
      .flatMap((unit) => settled.wordsOf(unit))
      .flatMap((word) => {
        const [a, b] = [settled.senseOf(word), settled.senseOf(word, other)]
        return a && b && a.synset !== b.synset ? [{ word, a, b }] : []
      })
    const mean = (value: (a: Sense, b: Sense) => number): number =>
      pairs.reduce((sum, { a, b }) => sum + value(a, b), 0) / Math.max(1, pairs.length)
    const gain = (a: Sense, b: Sense): number =>
      concretenessOf(dictionary.file(b.synset)) - concretenessOf(dictionary.file(a.synset))
    const unlikeness = mean((a, b) => ((1 - overlap.between(a, b)) * (1 + Math.abs(gain(a, b)))) / 2)
    const closeness = 1 / (1 + Math.exp(-score / NAT))
    const [pictured, meant] = mean(gain) > 0 ? [other, best] : [best, other]
    return { pivots: pairs.map(({ word }) => word), pictured, meant, score: unlikeness * closeness }
  }

  return settled.readings.groups
    .map((group) => bestOf(group.readings.slice(1).map((reading) => contest(group, reading)), ({ score }) => score))
    .filter(({ pivots }) => pivots.length > 0)
    .map(({ pivots, pictured, meant, score }) => ({
      ...hull(pivots.map((word) => words[word])),
      passage: spanOf(settled.passage),
      kind: 'metaphor',
      score: rounded(score),
      striking: rounded(score),
      pivots: pivots.map((word) =>
        pivotOf(
          dictionary,
          words[word],
          { pictured: settled.senseOf(word, pictured), meant: settled.senseOf(word, meant) },
          { pictured: score, meant: score },
        ),
      ),
      topic: null,
      source: null,
      target: null,
      confidence: { kind: 0, topic: 0, source: 0, target: 0 },
      readings: {
        pictured: readingOf(settled, pivots, settled, pictured),
        meant: readingOf(settled, pivots, settled, meant),
      },
    }))
}

interface Contest {
  readonly pivots: number[]
  readonly pictured: Reading
  readonly meant: Reading
  readonly score: number
}
