import type { Dictionary, Sense } from '../dictionary/dictionary.ts'
import type { Method, Path, Weighing } from '../evidence/method.ts'
import { chancesOf } from '../settling/evidence.ts'
import { ORDERS, type Order } from '../settling/settle.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import type { Span } from '../span.ts'
import { isFunctionWord } from '../words/function-words.ts'
import type { Option } from '../words/words.ts'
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
  /** Each word, with its senses best first, and under `network` the paths to the chosen one from where words start. */
  readonly words: (Span & { senses: SenseRow[]; paths: Path[] })[]
  /** The words that had a choice, as each order decided them. `word` is where one starts. */
  readonly steps: Record<Order, { word: number; sense: string | null }[]>
}

/** Lesk's count for a sense, and its matching words as he prints them: `evergreen(1) tree(6)`. */
export function matchesInWords(matches: SenseRow['matches']): { count: number; words: string } {
  const terms = matches.flatMap((match) => match.terms)
  const counted = [...new Set(terms)].map(
    (term) => `${term}(${terms.filter((each) => each === term).length})`,
  )
  return { count: terms.length, words: counted.join(' ') }
}

/** A shared word that adds less than this to an overlap is not worth showing. */
const LEAST_SHOWN = 0.004

export function inspect(
  dictionary: Dictionary,
  { overlap, links }: Method,
  weighing: Weighing,
  settled: SettledPassage,
  offset: number,
): Pick<Inspection, 'words' | 'steps'> {
  const { words } = settled.passage
  const startOf = (unit: number): number => offset + words[settled.units[unit].first].start

  const linked = settled.units.filter(({ form }) => !isFunctionWord(form))

  /** With no settling, a sense is compared with all the senses of the other words. */
  function matchesOf(word: number, sense: Sense): SenseRow['matches'] {
    const place = linked.findIndex(({ first, last }) => first <= word && word <= last)
    return linked.flatMap(({ first, options }, index) => {
      if (place < 0 || index === place || links.share(Math.abs(index - place)) === 0) return []
      const terms = (settled.settling === 'none' ? options : [settled.senseOf(first)])
        .flatMap((other) => (other && other.lemma !== sense.lemma ? overlap.shared(sense, other) : []))
        .filter(({ weight }) => weight >= LEAST_SHOWN)
        .flatMap(({ term, times }) => Array<string>(times).fill(dictionary.term(term)))
      return terms.length > 0 ? [{ with: offset + words[first].start, terms }] : []
    })
  }

  const pathsTo = (word: number, sense: Option): Path[] =>
    ((sense && weighing.paths?.(word, sense)) ?? []).map((path) => ({
      ...path,
      from: offset + words[path.from].start,
    }))

  const stepsOf = (order: Order): Inspection['steps'][Order] =>
    settled
      .settledBy(order)
      .steps.filter(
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
      return { start: offset + start, end: offset + end, senses, paths: pathsTo(word, settled.senseOf(word)) }
    }),
    steps: Object.fromEntries(ORDERS.map((order) => [order, stepsOf(order)])) as Inspection['steps'],
  }
}
