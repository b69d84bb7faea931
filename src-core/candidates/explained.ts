import { rounded, type CandidateReading, type Pivot, type Side } from '../analysis/results.ts'
import type { Dictionary } from '../dictionary/dictionary.ts'
import type { Reading } from '../settling/evidence.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import { spanOf } from '../span.ts'
import type { Option, Word } from '../words/words.ts'

export function pivotOf(
  dictionary: Dictionary,
  word: Word,
  senses: Record<Side, Option>,
  confidence: Record<Side, number>,
): Pivot {
  const define = (sense: Option): string | null => sense && dictionary.synset(sense.synset).definition
  return {
    ...spanOf(word),
    lemma: senses.pictured?.lemma ?? word.form,
    pictured: senses.pictured?.key ?? null,
    meant: senses.meant?.key ?? null,
    definitions: { pictured: define(senses.pictured), meant: define(senses.meant) },
    confidence: { pictured: rounded(confidence.pictured), meant: rounded(confidence.meant) },
  }
}

/** One side of a candidate: what supports its pivots in `reading`, and how else that differs from the ordinary. */
export function readingOf(
  ordinary: SettledPassage,
  pivots: readonly number[],
  side: SettledPassage,
  reading: Reading = side.readings.best,
): CandidateReading {
  const { words } = ordinary.passage
  return {
    support: side.support(pivots, reading).map(({ word }) => spanOf(words[word])),
    changes: words.flatMap((word, index) => {
      const sense = side.senseOf(index, reading)
      return pivots.includes(index) || sense === ordinary.senseOf(index)
        ? []
        : [{ ...spanOf(word), sense: sense?.key ?? null }]
    }),
  }
}
