import type { Network } from './network.ts'
import type { Priming } from './spread.ts'

/** Enough for word, sense, word, sense, word, sense: the longest path in the paper's network from a word to a sense. */
const MOST_LINKS = 5

export interface Route {
  /** From a primed node to the goal, both included. */
  readonly nodes: readonly number[]
  /** The activation that would arrive by these links alone. */
  readonly strength: number
}

/** The strongest route from each primed node to `goal` through active nodes, strongest first. */
export function routesTo(
  network: Network,
  priming: Priming,
  activations: Float64Array,
  goal: number,
): Route[] {
  const { firstLinks, targets, weights } = network
  let best = new Map<number, Route>([[goal, { nodes: [goal], strength: 1 }]])
  for (let length = 0; length < MOST_LINKS; length++) {
    const longer = new Map(best)
    for (let node = 0; node < activations.length; node++) {
      if (activations[node] <= 0) continue
      for (let link = firstLinks[node]; link < firstLinks[node + 1]; link++) {
        const onward = best.get(targets[link])
        if (!onward || priming.has(targets[link]) || onward.nodes.includes(node)) continue
        const strength = weights[link] * onward.strength
        if (strength > (longer.get(node)?.strength ?? 0))
          longer.set(node, { nodes: [node, ...onward.nodes], strength })
      }
    }
    best = longer
  }
  return [...priming]
    .flatMap(([node, level]) => {
      const route = best.get(node)
      return route ? [{ ...route, strength: level * route.strength }] : []
    })
    .sort((a, b) => b.strength - a.strength)
}
