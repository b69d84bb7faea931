import { remembered } from '../remembered.ts'
import { linkOf, scoreOf, type Evidence, type Reading } from './evidence.ts'
import { ORDERS, settle, type Order } from './settle.ts'

/** Words whose senses depend on one another and on no other word's, with each way that they are consistent. */
export interface Group {
  readonly words: readonly number[]
  /** Best first. `score` is against the best, so zero or less. */
  readonly readings: readonly { senses: Reading; score: number; orders: Order[] }[]
}

/** Every consistent reading, factored: take `best`, and from each group any one of its readings. */
export interface Readings {
  readonly best: Reading
  readonly groups: readonly Group[]
  /** False where a group reached the search limit. It then has the readings found by then, and both orders'. */
  readonly complete: boolean
}

/** Senses tried in one group before the search gives up: about a twentieth of a second. */
const SEARCH_LIMIT = 2000

/** The senses that each word may still hold. */
type Open = (readonly number[])[]

/** Finds every reading in which each word holds its best sense given the others. */
export function findReadings(evidence: Evidence, limit = SEARCH_LIMIT): Readings {
  const reached = remembered((order: Order) => settle(evidence, order).reading)
  const open = [...evidence.senses]
  dropLosers(evidence, open, evidence.senses, open.keys())

  const best = open.map(([sense]) => sense)
  const groups: Group[] = []
  let complete = true
  for (const words of unlinkedGroups(evidence, open)) {
    const search = backtrack(evidence, open, words, limit)
    complete &&= search.complete
    // Settling ends in a consistent reading, so where there is only one, both orders reach it.
    const isOnly = search.complete && search.found.length === 1
    const settled = ORDERS.map((order) =>
      isOnly ? search.found[0] : words.map((word) => reached(order)[word]),
    )
    const distinct = new Map([...search.found, ...settled].map((senses) => [senses.join(), senses]))
    const readings = [...distinct]
      .map(([key, senses]) => ({
        senses,
        score: groupScore(evidence, best, words, senses),
        orders: ORDERS.filter((_, index) => settled[index].join() === key),
      }))
      .sort((a, b) => b.score - a.score)
    words.forEach((word, index) => (best[word] = readings[0].senses[index]))
    if (readings.length > 1) groups.push(disputedPart({ words, readings }))
  }
  return { best, groups, complete }
}

/**
 * Drops each sense that loses to one of its word's `rivals` whatever the other words do, starting from the
 * words in `from`. Returns false if that leaves a word with none.
 */
function dropLosers(evidence: Evidence, open: Open, rivals: Readonly<Open>, from: Iterable<number>): boolean {
  const { fits, links, neighbours } = evidence
  function alwaysBeats(word: number, winner: number, loser: number): boolean {
    let lead = fits[winner] - fits[loser]
    for (const other of neighbours[word]) {
      let least = Infinity
      for (const sense of open[other]) {
        least = Math.min(least, links[winner * fits.length + sense] - links[loser * fits.length + sense])
      }
      lead += least
    }
    return lead > 0 || (lead === 0 && winner < loser)
  }

  const waiting = new Set(from)
  for (const word of waiting) {
    waiting.delete(word)
    const kept = open[word].filter(
      (sense) => !rivals[word].some((rival) => rival !== sense && alwaysBeats(word, rival, sense)),
    )
    if (kept.length === 0) return false
    if (kept.length < open[word].length) for (const other of neighbours[word]) waiting.add(other)
    open[word] = kept
  }
  return true
}

function unlinkedGroups(evidence: Evidence, open: Open): number[][] {
  const ungrouped = new Set([...open.keys()].filter((word) => open[word].length > 1))
  const linked = (word: number, other: number): boolean =>
    open[word].some((a) => open[other].some((b) => linkOf(evidence, a, b) !== 0))

  const groups: number[][] = []
  for (const first of ungrouped) {
    const group = [first]
    ungrouped.delete(first)
    for (const word of group) {
      for (const other of evidence.neighbours[word]) {
        if (ungrouped.has(other) && linked(word, other)) {
          ungrouped.delete(other)
          group.push(other)
        }
      }
    }
    groups.push(group.sort((a, b) => a - b))
  }
  return groups
}

function backtrack(
  evidence: Evidence,
  survivors: Open,
  words: readonly number[],
  limit: number,
): { found: Reading[]; complete: boolean } {
  const found: Reading[] = []
  let tries = 0
  function visit(open: Open): void {
    const word = words.find((each) => open[each].length > 1)
    if (word === undefined) return void found.push(words.map((each) => open[each][0]))
    for (const sense of open[word]) {
      if (++tries > limit) return
      const next = open.with(word, [sense])
      if (dropLosers(evidence, next, survivors, evidence.neighbours[word])) visit(next)
    }
  }
  visit(survivors)
  return { found, complete: tries <= limit }
}

/** The fits of a group's senses and all their links, those within the group counted once. */
function groupScore(evidence: Evidence, around: Reading, words: readonly number[], senses: Reading): number {
  const reading = [...around]
  words.forEach((word, index) => (reading[word] = senses[index]))
  let score = 0
  words.forEach((word, index) => {
    score += scoreOf(evidence, reading, word, senses[index])
    for (let earlier = 0; earlier < index; earlier++)
      score -= linkOf(evidence, senses[earlier], senses[index])
  })
  return score
}

/** Leaves out the words that all of a group's readings agree on. */
function disputedPart({ words, readings }: Group): Group {
  const [best] = readings
  const disputed = (_: number, index: number): boolean =>
    readings.some(({ senses }) => senses[index] !== best.senses[index])
  return {
    words: words.filter(disputed),
    readings: readings.map(({ senses, score, orders }) => ({
      senses: senses.filter(disputed),
      score: score - best.score,
      orders,
    })),
  }
}
