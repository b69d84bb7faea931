import type { Span } from '../span.ts'
import type { CandidateReading, Results } from './results.ts'

export function shifted<Item extends Span>(item: Item, by: number): Item {
  return { ...item, start: item.start + by, end: item.end + by }
}

/** Moves results worked out on an excerpt to where the excerpt stands in its book. */
export function shiftResults({ passages, words, candidates }: Results, by: number): Results {
  const shift = <Item extends Span>(item: Item): Item => shifted(item, by)
  const shiftReading = ({ support, changes }: CandidateReading): CandidateReading => ({
    support: support.map(shift),
    changes: changes.map(shift),
  })
  return {
    passages: passages.map((passage) => ({
      ...shift(passage),
      groups: passage.groups.map((group) => ({ ...group, words: group.words.map((start) => start + by) })),
    })),
    words: words.map(shift),
    candidates: candidates.map((candidate) => ({
      ...shift(candidate),
      passage: shift(candidate.passage),
      pivots: candidate.pivots.map(shift),
      topic: candidate.topic && shift(candidate.topic),
      readings: { pictured: shiftReading(candidate.readings.pictured), meant: shiftReading(candidate.readings.meant) },
    })),
  }
}
