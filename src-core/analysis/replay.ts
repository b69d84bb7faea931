import { ORDERS, type Order } from '../settling/settle.ts'
import type { Inspection } from './inspect.ts'

export interface ReplayedWord {
  readonly start: number
  /** The text between it and the word before. */
  readonly before: string
  readonly written: string
  /** The step at which it took the sense that it holds, counted from 1. It is 0 until then. */
  readonly turn: number
  readonly definition: string
  /** It held another sense before. */
  readonly changed: boolean
  /** The two orders end by giving it different senses. */
  readonly disputed: boolean
}

/** A text's words as they stand after some steps of one order of settling. */
export function replayed(
  text: string,
  passages: readonly Inspection[],
  order: Order,
  count: number,
): { words: ReplayedWord[]; latest?: ReplayedWord } {
  const stepsOf = (name: Order): Inspection['steps'][Order] => passages.flatMap(({ steps }) => steps[name])
  const taken = stepsOf(order).slice(0, count)
  const endings = ORDERS.map((name) => new Map(stepsOf(name).map(({ word, sense }) => [word, sense])))
  const all = passages.flatMap((passage) => passage.words)
  const words = all.map(({ start, end, senses }, index): ReplayedWord => {
    const step = taken.findLastIndex(({ word }) => word === start)
    return {
      start,
      before: text.slice(all[index - 1]?.end ?? 0, start),
      written: text.slice(start, end),
      turn: step + 1,
      definition:
        step < 0
          ? ''
          : (senses.find(({ key }) => key === taken[step].sense)?.definition ?? 'no dictionary sense'),
      changed: taken.findIndex(({ word }) => word === start) < step,
      disputed: endings[0].get(start) !== endings[1].get(start),
    }
  })
  return { words, latest: words.find(({ turn }) => turn > 0 && turn === taken.length) }
}
