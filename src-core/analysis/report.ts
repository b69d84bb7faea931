import type { Method } from '../evidence/method.ts'
import { NAT } from '../settling/evidence.ts'
import { rivalOf } from '../settling/rival.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import { spanOf } from '../span.ts'
import { functionClassOf } from '../words/function-words.ts'
import { tagsOf } from '../words/tags.ts'
import type { Passage } from '../words/words.ts'
import { rounded, type PassageResult, type WordResult } from './results.ts'

export function passageResult(settled: SettledPassage): PassageResult {
  const { groups, complete } = settled.readings
  const { words } = settled.passage
  return {
    ...spanOf(settled.passage),
    readings: groups.reduce((product, group) => product * group.readings.length, 1),
    ordersAgree: groups.every((group) => group.readings.every(({ orders }) => orders.length !== 1)),
    complete,
    groups: groups.map((group) => ({
      words: group.words.map((unit) => words[settled.units[unit].first].start),
      readings: group.readings.map(({ senses, score, orders }) => ({
        senses: senses.map((sense) => settled.options[sense]?.key ?? null),
        score: score / NAT,
        orders,
      })),
    })),
  }
}

export function wordResults(
  settled: SettledPassage,
  method: Method,
  metaphor?: readonly number[],
): WordResult[] {
  return settled.passage.words.map((word, index) => {
    const sense = settled.senseOf(index)
    return {
      start: word.start,
      end: word.end,
      lemma: sense?.lemma ?? word.form,
      pos: sense?.pos ?? classOf(settled.passage, index),
      sense: sense?.key ?? null,
      rival: rivalOf(settled, index, method)?.key ?? null,
      metaphor: metaphor ? rounded(metaphor[index]) : null,
    }
  })
}

/** The part of speech of a word that has no dictionary sense. */
function classOf(passage: Passage, index: number): string {
  const { form, capitalised } = passage.words[index]
  const known = functionClassOf(form) ?? (/^\d/.test(form) ? 'number' : capitalised ? 'name' : undefined)
  if (known) return known
  const tag = tagsOf(passage)[index]
  return tag === 'grammar' ? 'other' : tag
}
