/** A corpus's labels, in terms of the engine's words and their options. */
import type { FigureSentence, LabelledPivot } from '../../evaluation/corpora/figures.ts'
import type { Labelled } from '../../evaluation/corpora/labelled.ts'
import type { SenseLabel } from '../../evaluation/corpora/semcor.ts'
import { FIELDS, KINDS } from '../../src-core/candidates/fields.ts'
import { CARRIED_OVER_TRAITS, traitsOf } from '../../src-core/evidence/context/traits.ts'
import { useOf, useTraitsOf, type Use, type Uses } from '../../src-core/evidence/context/uses.ts'
import { overlaps, type Span } from '../../src-core/span.ts'
import { optionsOf, type Option, type Passage } from '../../src-core/words/words.ts'

/** A word, the traits of its options, and which of them are right. None are, where that is not known. */
interface Choice {
  word: number
  options: number[][]
  right: number[]
}

export interface Labels {
  ordinary?: Choice[]
  pictured?: Choice[]
  meant?: Choice[]
  metaphor?: number[]
  figures?: { pivots: number[]; grade: number; kind: number; topic: number; source: number; target: number }[]
}

function choice(
  passage: Passage,
  word: number,
  options: readonly Option[],
  isRight: (option: Option) => boolean,
): Choice {
  const right = options.flatMap((option, index) => (isRight(option) ? [index] : []))
  return { word, options: traitsOf(passage, word, options), right }
}

const among =
  (keys: string[] = []) =>
  (option: Option): boolean =>
    option ? keys.includes(option.key) : keys.length === 0
const wordAt = ({ words }: Passage, span: Span): number => words.findIndex((word) => overlaps(word, span))

function teaching(choices: Choice[]): Labels | undefined {
  const ordinary = choices.filter(({ options, right }) => right.length > 0 && right.length < options.length)
  return ordinary.length > 0 ? { ordinary } : undefined
}

export function senseLabels(passage: Passage, { labels }: Labelled<SenseLabel>): Labels | undefined {
  return teaching(
    passage.words.flatMap((word, index) => {
      const label = labels.find((each) => overlaps(each, word))
      return label ? [choice(passage, index, optionsOf(passage, index), among(label.keys))] : []
    }),
  )
}

/** For a dictionary's example of the synset in `row`. */
export function synsetLabels(passage: Passage, row: number): Labels | undefined {
  return teaching(
    passage.words.map((_, word) =>
      choice(passage, word, optionsOf(passage, word), (option) => option?.synset === row),
    ),
  )
}

export function metaphorLabels({ words }: Passage, { labels }: Labelled<{ metaphor: boolean }>): Labels {
  return {
    metaphor: words.map((word) => Number(labels.some((label) => label.metaphor && overlaps(label, word)))),
  }
}

/** `moreTraits` gives further traits for each of a pivot's senses. */
export function figureLabels(
  passage: Passage,
  { figures }: FigureSentence,
  moreTraits?: (pivot: LabelledPivot, word: number) => number[][],
): Labels {
  const choices = figures
    .flatMap(({ pivots }) => pivots)
    .flatMap((pivot) => {
      const word = wordAt(passage, pivot)
      const senses = passage.words[word]?.senses ?? []
      if (senses.length === 0) return []
      const [pictured, meant] = [pivot.pictured, pivot.meant].map((keys) =>
        choice(passage, word, senses, among(keys)),
      )
      const more = moreTraits?.(pivot, word)
      const options = pictured.options.map((traits, index) => [...traits, ...(more?.[index] ?? [])])
      const carriedOver = options[0].map((_, index) => CARRIED_OVER_TRAITS[index] ?? 0)
      const right = pivot.meant?.length === 0 ? [options.length] : meant.right
      return {
        pictured: { ...pictured, options },
        meant: { word, options: [...options, carriedOver], right },
      }
    })
  return {
    figures: figures
      .map((figure) => ({
        pivots: [...new Set(figure.pivots.map((pivot) => wordAt(passage, pivot)))].filter(
          (word) => word >= 0,
        ),
        grade: figure.grade,
        kind: KINDS.indexOf(figure.kind),
        topic: figure.topic ? wordAt(passage, figure.topic) : -1,
        source: FIELDS.indexOf(figure.source),
        target: FIELDS.indexOf(figure.target),
      }))
      .filter((figure) => figure.pivots.length > 0),
    pictured: choices.map(({ pictured }) => pictured),
    meant: choices.map(({ meant }) => meant),
  }
}

/**
 * Figures with their senses' uses, and every word's options. A pivot whose labels are `counted` in those uses is
 * taken out again, or its traits would give its labels away.
 */
export function fullerLabels(
  uses: Uses,
  pivots: 'counted' | 'new',
): (passage: Passage, sentence: FigureSentence) => Labels {
  return (passage, sentence) => ({
    ...figureLabels(passage, sentence, (pivot, word) => {
      const { senses } = passage.words[word]
      const others = senses.map((sense): Use => {
        const own = (keys?: string[]): number => Number(pivots === 'counted' && among(keys)(sense))
        const [pictured, meant] = useOf(uses, sense)
        return [pictured - own(pivot.pictured), meant - own(pivot.meant)]
      })
      return useTraitsOf(senses, others)
    }),
    ordinary: passage.words.map((_, word) => choice(passage, word, optionsOf(passage, word), () => false)),
  })
}
