import { rounded, type Candidate, type Pin, type Side } from '../analysis/results.ts'
import { concretenessOf } from '../dictionary/concreteness.ts'
import type { Dictionary, Sense } from '../dictionary/dictionary.ts'
import type { Links } from '../evidence/links.ts'
import type { Overlap } from '../evidence/overlap.ts'
import { bestOf, NAT, type Reading } from '../settling/evidence.ts'
import type { Group } from '../settling/search.ts'
import { pinned } from '../settling/pins.ts'
import { SettledPassage } from '../settling/settled-passage.ts'
import { hull, spanOf } from '../span.ts'
import type { Option } from '../words/words.ts'
import { pivotOf, readingOf } from './explained.ts'

/**
 * Lesk's proposal: a group of words with two consistent readings is a candidate. It scores by how close the
 * two readings run, and by how unlike their senses are. The more concrete reading is the pictured one.
 */
export function competingReadings(
  dictionary: Dictionary,
  overlap: Overlap,
  settled: SettledPassage,
): Candidate[] {
  const { best } = settled.readings

  function contest(group: Group, { senses, score }: Group['readings'][number]): Contest {
    const other = [...best]
    group.words.forEach((unit, index) => (other[unit] = senses[index]))
    const pairs = group.words
      .flatMap((unit) => settled.wordsOf(unit))
      .flatMap((word) => {
        const [a, b] = [settled.senseOf(word, best), settled.senseOf(word, other)]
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
    .map((group) =>
      bestOf(
        group.readings.slice(1).map((reading) => contest(group, reading)),
        ({ score }) => score,
      ),
    )
    .filter(({ pivots }) => pivots.length > 0)
    .map(({ pivots, pictured, meant, score }) =>
      candidateOf(dictionary, pivots, score, settled, {
        pictured: { settled, reading: pictured },
        meant: { settled, reading: meant },
      }),
    )
}

/** Words that the scholar picked: each is pictured in its most concrete likely sense, and meant as it was settled. */
export function pickedFigure(
  dictionary: Dictionary,
  links: Links,
  ordinary: SettledPassage,
  pins: readonly Pin[],
  pivots: readonly number[],
): Candidate {
  const { passage } = ordinary
  function side(name: Side, refit: (option: Option, fit: number, word: number) => number): SideReading {
    const fits = ordinary.fits.map((own, word) =>
      pivots.includes(word)
        ? new Map([...own].map(([option, fit]) => [option, refit(option, fit, word)]))
        : own,
    )
    const settled = new SettledPassage(passage, pinned(passage, fits, pins, name), links)
    return { settled, reading: settled.readings.best }
  }
  const pictured = side('pictured', (option, fit) =>
    option ? fit + CONCRETE_WEIGHT * concretenessOf(dictionary.file(option.synset)) : fit,
  )
  return candidateOf(dictionary, pivots, 0, ordinary, { pictured, meant: side('meant', (_, fit) => fit) })
}

/** Nats for a tangible sense in the pictured reading: enough to outweigh one that is twenty times as common. */
const CONCRETE_WEIGHT = 3

interface Contest {
  readonly pivots: number[]
  readonly pictured: Reading
  readonly meant: Reading
  readonly score: number
}

interface SideReading {
  readonly settled: SettledPassage
  readonly reading: Reading
}

function candidateOf(
  dictionary: Dictionary,
  pivots: readonly number[],
  score: number,
  ordinary: SettledPassage,
  { pictured, meant }: Record<Side, SideReading>,
): Candidate {
  const { words } = ordinary.passage
  return {
    ...hull(pivots.map((word) => words[word])),
    passage: spanOf(ordinary.passage),
    kind: 'metaphor',
    score: rounded(score),
    striking: rounded(score),
    pivots: pivots.map((word) => {
      const [first, second] = [pictured, meant].map(({ settled, reading }) => settled.senseOf(word, reading))
      const senses = { pictured: first, meant: second === first ? null : second }
      return pivotOf(dictionary, words[word], senses, { pictured: score, meant: score })
    }),
    topic: null,
    source: null,
    target: null,
    confidence: { kind: 0, topic: 0, source: 0, target: 0 },
    readings: {
      pictured: readingOf(ordinary, pivots, pictured.settled, pictured.reading),
      meant: readingOf(ordinary, pivots, meant.settled, meant.reading),
    },
  }
}
