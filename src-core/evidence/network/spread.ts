import type { Network } from './network.ts'

/** The bounds of activation, as McClelland and Rumelhart set them. */
export const MAX = 1
export const MIN = -0.2

/** The paper's θ. It outweighs the feedback of the reciprocal links, so activation fades with distance. */
const DECAY = 0.5

/** The paper's τ: a node no more active than this sends nothing. Three times as high costs most of a point. */
export const THRESHOLD = 0.003

/** The network is at rest when no node would change by more. It is above what a node at the threshold can cause. */
const AT_REST = 0.005

/** Low inhibition comes to rest in a dozen cycles. High inhibition may take long over two senses that run level. */
const MOST_CYCLES = 100

/** The activation at which each of some nodes is held. A node held at 0 passes nothing on. */
export type Priming = ReadonlyMap<number, number>

/** Runs the paper's update rule until the network is at rest, and returns each node's activation. */
export function spread(network: Network, priming: Priming): Float32Array {
  const { rests, firstLinks, targets, weights, parents, inhibitions } = network
  const activations = rests.slice()
  const steps = network.steps.slice()
  for (const [node, level] of priming) {
    activations[node] = level
    steps[node] = 0
  }
  const inputs = new Float32Array(rests.length)
  // All the rivals under a parent inhibit one another alike, so one sum stands for their links.
  const rivalries = new Float32Array(rests.length)

  for (let cycle = 0, unrest = Infinity; unrest > AT_REST && cycle < MOST_CYCLES; cycle++) {
    // nᵢ = Σⱼ wⱼᵢ aⱼ, over the active nodes.
    inputs.fill(0)
    rivalries.fill(0)
    for (let j = 0; j < rests.length; j++) {
      const a = activations[j]
      if (a <= THRESHOLD) continue
      for (let link = firstLinks[j], end = firstLinks[j + 1]; link < end; link++)
        inputs[targets[link]] += weights[link] * a
      if (parents[j] >= 0) rivalries[parents[j]] += a
    }

    // aᵢ(t + Δt) = aᵢ + εᵢ − θ (aᵢ − rᵢ), where εᵢ is nᵢ squashed.
    unrest = 0
    for (let i = 0; i < rests.length; i++) {
      if (steps[i] === 0) continue
      const a = activations[i]
      const rivals = parents[i] < 0 ? 0 : rivalries[parents[i]] - (a > THRESHOLD ? a : 0)
      const n = inputs[i] - inhibitions[i] * rivals
      const effect = n > 0 ? Math.min(n, 1) * (MAX - a) : Math.max(n, -1) * (a - MIN)
      const change = effect - DECAY * (a - rests[i])
      activations[i] = Math.max(MIN, Math.min(MAX, a + steps[i] * change))
      unrest = Math.max(unrest, Math.abs(change))
    }
  }
  return activations
}
