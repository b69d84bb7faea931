import type { Dictionary, Sense } from '../dictionary/dictionary.ts'
import type { Overlap } from '../evidence/overlap.ts'
import { chancesOf } from '../settling/evidence.ts'
import { ORDERS, type Order } from '../settling/settle.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import type { Span } from '../span.ts'
import { isFunctionWord } from '../words/function-words.ts'
import { rounded, type PassageResult } from './results.ts'

/** A row of Lesk's table. */
export interface SenseRow {
  readonly key: string
  readonly lemma: string
  readonly pos: string
  readonly definition: string
  /** False for a sense of a multiword entry that the word is part of. */
  readonly own: boolean
  readonly chosen: boolean
  readonly chance: number
  /** The words that its definition shares with those of the other words' senses: `with` is where that word starts. */
  readonly matches: { with: number; terms: string[] }[]
}

/** Why a passage was read as it was. */
export interface Inspection extends PassageResult {
  /** Each word, with its senses best first. */
  readonly words: (Span & { senses: SenseRow[] })[]
  /** The words that had a choice, as each order decided them. `word` is where one starts. */
  readonly steps: Record<Order, { word: number; sense: string | null }[]>
}

/** A shared word that adds less than this to an overlap is not worth showing. */
const LEAST_SHOWN = 0.004

export function inspect(
  dictionary: Dictionary,
  overlap: Overlap,
  settled: SettledPassage,
  offset: number,
): Pick<Inspection, 'words' | 'steps'> {
  const { words } = settled.passage
  const startOf = (unit: number): number => offset + words[settled.units[unit].first].start

  function matchesOf(word: number, sense: Sense): SenseRow['matches'] {
    return settled.units.flatMap(({ first, last, form }, unit) => {
      const other = settled.senseOf(first)
      if (!other || (first <= word && word <= last) || isFunctionWord(form) || other.lemma === sense.lemma)
        return []
      const terms = overlap.shared(sense, other).filter(({ weight }) => weight >= LEAST_SHOWN)
      return terms.length > 0
        ? [{ with: startOf(unit), terms: terms.map(({ term }) => dictionary.term(term)) }]
        : []
    })
  }

  const stepsOf = (order: Order): Inspection['steps'][Order] =>
    settled.readings.settlings[order].steps
      .filter(
        ({ word: unit }) =>
          settled.units[unit].options.length > 1 && !isFunctionWord(settled.units[unit].form),
      )
      .map(({ word: unit, sense }) => ({ word: startOf(unit), sense: settled.options[sense]?.key ?? null }))

  return {
    words: words.map(({ start, end }, word) => {
      const ranked = settled.ranked(word)
      const chances = chancesOf(ranked.map(({ score }) => score))
      const senses = ranked.flatMap(({ option }, index): SenseRow[] => {
        if (!option) return []
        const { key, lemma, pos, synset } = option
        const { definition } = dictionary.synset(synset)
        const chosen = option === settled.senseOf(word)
        return [
          {
            key,
            lemma,
            pos,
            definition,
            own: words[word].senses.includes(option),
            chosen,
            chance: rounded(chances[index]),
            matches: matchesOf(word, option),
          },
        ]
      })
      return { start: offset + start, end: offset + end, senses }
    }),
    steps: Object.fromEntries(ORDERS.map((order) => [order, stepsOf(order)])) as Inspection['steps'],
  }
}
