/** Moves what was worked out on an excerpt to where the excerpt stands in its book. */
import { shifted, type Span } from '../span.ts'
import type { Candidate, CandidateReading, PassageResult, Results } from './results.ts'

export function shiftResults({ passages, words, candidates }: Results, by: number): Results {
  return {
    passages: passages.map((passage) => shiftPassage(passage, by)),
    words: words.map((word) => shifted(word, by)),
    candidates: candidates.map((candidate) => shiftCandidate(candidate, by)),
  }
}

export function shiftPassage(passage: PassageResult, by: number): PassageResult {
  const groups = passage.groups.map((group) => ({ ...group, words: group.words.map((start) => start + by) }))
  return { ...shifted(passage, by), groups }
}

export function shiftCandidate(candidate: Candidate, by: number): Candidate {
  const shift = <Item extends Span>(item: Item): Item => shifted(item, by)
  const shiftReading = ({ support, changes }: CandidateReading): CandidateReading => ({
    support: support.map(shift),
    changes: changes.map(shift),
  })
  const { passage, pivots, topic, readings } = candidate
  return {
    ...shift(candidate),
    passage: shift(passage),
    pivots: pivots.map(shift),
    topic: topic && shift(topic),
    readings: { pictured: shiftReading(readings.pictured), meant: shiftReading(readings.meant) },
  }
}
