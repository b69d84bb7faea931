/** Turns the likeness of one word's senses, in two dictionaries, into links. Senses compete for one another. */
import { rounded } from '../analysis/results.ts'
import { along, logOddsOf, type Curve } from '../evidence/context/calibration.ts'
import type { SenseLink } from './links.ts'

/** Fitted for each kind of evidence on lemmas kept apart for it. */
export interface MatchingWeights {
  /** From a pair's likeness to the chance of a link, were there no other senses. */
  readonly alone: Curve
  /** From its standing to the chance of any link, and of an exact one. */
  readonly linked: Curve
  readonly exact: Curve
}

/** The chance from which a pair is linked, and the lower one from which a sense keeps its best link. */
const LINK_CUT = 0.4
const BEST_LINK_CUT = 0.22

/** The odds that a sense has no match: against its rivals' odds, and where the odds are shared out. */
const NO_RIVAL = 0.05
const NO_MATCH = 0.3
const SHARING_ROUNDS = 10

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

/** For each pair: its own log odds, its rivals' on each side, and its share when each sense is given one match. */
export function standings(likeness: readonly number[][][], alone: Curve): number[][][] {
  const odds = likeness.map((row) => row.map((signs) => Math.exp(logOddsOf(along(alone, ...signs)))))
  const columns = odds[0].map((_, b) => odds.map((row) => row[b]))
  const scaled = (lines: number[][], by: number[]): number[] =>
    lines.map((line) => 1 / (NO_MATCH + sum(line.map((each, index) => each * by[index]))))
  let [ours, theirs] = [odds.map(() => 1), columns.map(() => 1)]
  for (let round = 0; round < SHARING_ROUNDS; round++) {
    ours = scaled(odds, theirs)
    theirs = scaled(columns, ours)
  }

  const sizes = [odds.length, columns.length].sort((a, b) => a - b).map(Math.log)
  const [rowTotals, columnTotals] = [odds.map(sum), columns.map(sum)]
  return odds.map((row, a) =>
    row.map((own, b) => {
      const [inRow, inColumn] = [rowTotals[a], columnTotals[b]].map((total) =>
        Math.log(NO_RIVAL + total - own),
      )
      const share = own * ours[a] * theirs[b]
      return [Math.log(own), inRow + inColumn, Math.abs(inRow - inColumn), logOddsOf(share), share, ...sizes]
    }),
  )
}

export function matched(
  ours: readonly string[],
  theirs: readonly string[],
  likeness: readonly number[][][],
  weights: MatchingWeights,
): SenseLink[] {
  const kept = standings(likeness, weights.alone).flatMap((row, a) => {
    const pairs = row.map((standing, b) => ({
      from: ours[a],
      to: theirs[b],
      linked: along(weights.linked, ...standing),
      exact: along(weights.exact, ...standing),
    }))
    const best = Math.max(...pairs.map(({ linked }) => linked))
    return pairs
      .filter(({ linked }) => linked >= (linked === best ? BEST_LINK_CUT : LINK_CUT))
      .sort((x, y) => y.exact - x.exact)
  })

  return kept.map(({ from, to, linked, exact }): SenseLink => {
    const [fromSame, toSame] = [
      kept.filter((each) => each.from === from),
      kept.filter((each) => each.to === to),
    ]
    const isExact = exact >= linked / 2 && [...fromSame, ...toSame].every((each) => each.exact <= exact)
    // A sense that several of the other dictionary's answer to is the broader.
    const spread = fromSame.length - toSame.length
    const relation = isExact ? 'exact' : spread > 0 ? 'broader' : spread < 0 ? 'narrower' : 'related'
    return { from, to, relation, score: rounded(exact) }
  })
}
