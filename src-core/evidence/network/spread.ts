import type { Network } from './network.ts'

/** The bounds of activation, as McClelland and Rumelhart set them. */
export const MAX = 1
export const MIN = -0.2

/** The paper's θ: a node left alone goes half the way back to its resting level in each cycle. */
const DECAY = 0.5

/** The paper's τ: a node no more active than this sends nothing. A lower one is slower and no more accurate. */
export const THRESHOLD = 0.01

/** A smaller change is not sent until it has grown. Sending is most of the work. */
const LEAST_SENT = 0.008

/** The network is at rest when no node changes by more. The order of a word's senses is settled well before. */
const AT_REST = 0.01

/** The paper's "few dozen cycles". Only strong inhibition needs as many. */
const MOST_CYCLES = 48

/** The activation at which each of some nodes is held. A node held at 0 passes nothing on. */
export type Priming = ReadonlyMap<number, number>

/** Runs the paper's update rule until the network is at rest, and returns each node's activation. */
export function spread(network: Network, priming: Priming): Float64Array {
  const { rests, firstLinks, targets, weights, parents, inhibitions } = network
  const count = rests.length
  const activations = rests.slice()
  const held = new Uint8Array(count)
  for (const [node, level] of priming) {
    activations[node] = level
    held[node] = 1
  }
  const sent = new Float64Array(count)
  const inputs = new Float64Array(count)
  // All the rivals under a parent inhibit one another alike, so one sum stands for their links.
  const rivalries = new Float64Array(count)
  const activeRivals = new Int32Array(count)

  for (let cycle = 0, unrest = Infinity; unrest > AT_REST && cycle < MOST_CYCLES; cycle++) {
    // nᵢ = Σⱼ wⱼᵢ aⱼ over the active nodes, kept up to date by sending only what has changed.
    for (let j = 0; j < count; j++) {
      const output = activations[j] > THRESHOLD ? activations[j] : 0
      const more = output - sent[j]
      if (Math.abs(more) < LEAST_SENT) continue
      for (let link = firstLinks[j], end = firstLinks[j + 1]; link < end; link++)
        inputs[targets[link]] += weights[link] * more
      if (parents[j] >= 0) {
        rivalries[parents[j]] += more
        activeRivals[parents[j]] += Math.sign(output) - Math.sign(sent[j])
      }
      sent[j] = output
    }

    // aᵢ(t + Δt) = aᵢ + εᵢ − θ (aᵢ − rᵢ), where εᵢ is nᵢ squashed.
    unrest = 0
    for (let i = 0; i < count; i++) {
      if (held[i]) continue
      const a = activations[i]
      const parent = parents[i]
      const n = parent < 0 ? inputs[i] : inputs[i] - inhibitions[i] * (rivalries[parent] - sent[i])
      const effect = n > 0 ? Math.min(n, 1) * (MAX - a) : Math.max(n, -1) * (a - MIN)
      // Many strong rivals would overshoot in whole steps and swing for ever. Shorter ones lead to the same rest.
      const step = parent < 0 ? 1 : 1 / Math.max(1, inhibitions[i] * activeRivals[parent])
      activations[i] = Math.max(MIN, Math.min(MAX, a + step * (effect - DECAY * (a - rests[i]))))
      unrest = Math.max(unrest, Math.abs(activations[i] - a))
    }
  }
  return activations
}
