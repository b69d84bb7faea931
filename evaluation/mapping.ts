/** Fits and measures sense mapping, both ways between the two sides of an alignment. */
import { idOf, type Dictionary } from '../src-core/dictionary/dictionary.ts'
import type { Likeness } from '../src-core/mapping/likeness.ts'
import { Mapper, sharedEntries } from '../src-core/mapping/mapper.ts'
import { standings, type MatchingWeights } from '../src-core/mapping/matching.ts'
import type { Alignment } from './corpora/mwsa.ts'
import { fitCurve } from './logistic.ts'
import { f1, share } from './measuring.ts'

export type LikenessBetween = (from: Dictionary, to: Dictionary) => Likeness | Promise<Likeness>

export interface Direction {
  readonly from: Dictionary
  readonly to: Dictionary
  /** Whether a link is exact, by its two ids. */
  readonly links: ReadonlyMap<string, boolean>
}

const pairOf = (from: string, to: string): string => `${from} ${to}`

/** Webster to WordNet, and back. */
export function directionsOf({ webster, wordNet, links }: Alignment): Direction[] {
  return [
    {
      from: webster,
      to: wordNet,
      links: new Map(links.map((link) => [pairOf(link.webster, link.wordNet), link.exact])),
    },
    {
      from: wordNet,
      to: webster,
      links: new Map(links.map((link) => [pairOf(link.wordNet, link.webster), link.exact])),
    },
  ]
}

export async function fitMatching(alignment: Alignment, between: LikenessBetween): Promise<MatchingWeights> {
  const entries: { signs: number[][][]; labels: (boolean | undefined)[] }[] = []
  for (const { from, to, links } of directionsOf(alignment)) {
    const likeness = await between(from, to)
    for (const [ours, theirs] of from.headwords().flatMap((headword) => sharedEntries(from, to, headword))) {
      const labels = ours.flatMap((a) => theirs.map((b) => links.get(pairOf(idOf(a), idOf(b)))))
      entries.push({ signs: await likeness(ours, theirs), labels })
    }
  }
  const curveOf = (
    inputsOf: (signs: number[][][]) => number[][][],
    right: (exact?: boolean) => boolean,
  ): readonly number[] =>
    fitCurve(
      entries.flatMap(({ signs, labels }) =>
        inputsOf(signs)
          .flat()
          .map((inputs, index) => ({ inputs, right: right(labels[index]) })),
      ),
    )
  const isLinked = (exact?: boolean): boolean => exact !== undefined
  const alone = curveOf((signs) => signs, isLinked)
  const standingsOf = (signs: number[][][]): number[][][] => standings(signs, alone)
  return { alone, linked: curveOf(standingsOf, isLinked), exact: curveOf(standingsOf, Boolean) }
}

/** Of the senses with an exact match, the share whose best link is one; and F1 on link or no link. */
export async function mappingMeasures(
  { from, to, links }: Direction,
  between: LikenessBetween,
  weights: MatchingWeights,
): Promise<{ picked: number; links: number }> {
  const given = await new Mapper(from, to, await between(from, to), weights).map(from.headwords())
  const withExact = new Set([...links].filter(([, exact]) => exact).map(([pair]) => pair.split(' ')[0]))
  const best = new Map(given.toSorted((a, b) => a.score - b.score).map((link) => [link.from, link.to]))
  return {
    picked: share([...withExact].map((id) => links.get(pairOf(id, best.get(id) ?? '')) === true)),
    links: f1(given.filter((link) => links.has(pairOf(link.from, link.to))).length, given.length, links.size),
  }
}
