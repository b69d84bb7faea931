import type { Network } from './network.ts'
import { K } from './wiring.ts'

/** The bounds of activation, as McClelland and Rumelhart set them. */
export const MAX = 1
export const MIN = -0.2

/** The paper's "few dozen cycles". */
const MOST_CYCLES = 60

/** The activation at which each of some nodes is held. A node held at 0 passes nothing on. */
export type Priming = ReadonlyMap<number, number>

/** Runs the paper's update rule until the network is at rest, and returns each node's activation. */
export function spread(network: Network, priming: Priming): Float32Array {
  const { rests, firstLinks, targets, weights, parents, inhibition } = network
  const { THR: THRESHOLD, TOL: AT_REST, DECAY } = K
  const activations = rests.slice()
  const held = new Uint8Array(rests.length)
  for (const [node, level] of priming) {
    activations[node] = level
    held[node] = 1
  }
  const inputs = new Float32Array(rests.length)
  const rivalry = new Float32Array(rests.length)

  for (let cycle = 0, change = Infinity; change > AT_REST && cycle < MOST_CYCLES; cycle++) {
    inputs.fill(0)
    rivalry.fill(0)
    for (let j = 0; j < rests.length; j++) {
      const a = activations[j]
      if (a <= THRESHOLD) continue
      for (let link = firstLinks[j], end = firstLinks[j + 1]; link < end; link++)
        inputs[targets[link]] += weights[link] * a
      if (parents[j] < 0) continue
      rivalry[parents[j]] += a
      inputs[j] += inhibition * a
    }

    change = 0
    for (let i = 0; i < rests.length; i++) {
      if (held[i]) continue
      const a = activations[i]
      const n = inputs[i] - (parents[i] < 0 ? 0 : inhibition * rivalry[parents[i]])
      const effect = n > 0 ? Math.min(n, 1) * (MAX - a) : Math.max(n, -1) * (a - MIN)
      activations[i] = Math.max(MIN, Math.min(MAX, a + effect - DECAY * (a - rests[i])))
      change = Math.max(change, Math.abs(activations[i] - a))
    }
  }
  return activations
}
