import type { Fits } from '../evidence/method.ts'
import { NO_SENSE, type Entry, type Option, type Passage } from '../words/words.ts'

/** What takes one sense in a reading: a word, or the words of a multiword entry that has won. */
export interface Unit {
  readonly first: number
  readonly last: number
  readonly form: string
  readonly options: readonly Option[]
  readonly fits: readonly number[]
}

/**
 * Lets each multiword entry compete with its parts. It wins where its best sense fits its words better, on
 * average, than their own best options do; of two that overlap, the one with the greater lead wins.
 */
export function unitsOf({ words, entries }: Passage, fits: Fits): Unit[] {
  const own = words.map((word, index): Unit => {
    const options = [...fits[index].keys()].filter(
      (option) => option === NO_SENSE || word.senses.includes(option),
    )
    return {
      first: index,
      last: index,
      form: word.form,
      options,
      fits: options.map((option) => fitOf(index, option)),
    }
  })
  function fitOf(index: number, option: Option): number {
    return fits[index].get(option) ?? -Infinity
  }

  function contest({ first, last, senses }: Entry): { unit: Unit; lead: number } {
    const parts = own.slice(first, last + 1)
    const mean = (value: (part: Unit) => number): number =>
      parts.reduce((sum, part) => sum + value(part), 0) / parts.length
    const options = senses.filter((sense) => parts.every((part) => fits[part.first].has(sense)))
    const entryFits = options.map((sense) => mean((part) => fitOf(part.first, sense)))
    return {
      unit: { first, last, form: parts.map((part) => part.form).join(' '), options, fits: entryFits },
      lead: (Math.max(...entryFits) - mean((part) => Math.max(...part.fits))) * parts.length,
    }
  }

  const holders = [...own]
  const winners = entries.map(contest).filter(({ lead }) => lead > 0)
  for (const { unit } of winners.sort((a, b) => b.lead - a.lead)) {
    const free = holders.slice(unit.first, unit.last + 1).every((holder) => holder.first === holder.last)
    if (free) holders.fill(unit, unit.first, unit.last + 1)
  }
  return [...new Set(holders)]
}
