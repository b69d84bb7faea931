import { bestOf } from '../settling/evidence.ts'

/**
 * Gathers pivots into figures. Words that are `bound`, as the parts of a compound are, start together. Then the
 * two groups likeliest on average to be one figure are joined, for as long as that is likelier than not.
 */
export function groupPivots(
  pivots: readonly number[],
  bound: (earlier: number, later: number) => boolean,
  together: (a: number, b: number) => number,
): number[][] {
  let groups: number[][] = []
  for (const [index, pivot] of pivots.entries()) {
    if (index > 0 && bound(pivots[index - 1], pivot)) groups[groups.length - 1].push(pivot)
    else groups.push([pivot])
  }

  function affinity([first, second]: number[][]): number {
    const sum = first.reduce((total, a) => second.reduce((inner, b) => inner + together(a, b), total), 0)
    return sum / (first.length * second.length)
  }
  while (groups.length > 1) {
    const closest = bestOf(
      groups.flatMap((first, index) => groups.slice(index + 1).map((second) => [first, second])),
      affinity,
    )
    if (affinity(closest) <= 0) break
    groups = [...groups.filter((group) => !closest.includes(group)), closest.flat().sort((a, b) => a - b)]
  }
  return groups.sort((a, b) => a[0] - b[0])
}
