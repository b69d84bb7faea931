import type { Dictionary, Sense } from '../../dictionary/dictionary.ts'
import { networkAround, type Input } from './network.ts'
import { MAPPING_NETWORK, type NetworkOptions } from './options.ts'
import { spread } from './spread.ts'
import { Wiring } from './wiring.ts'

/** The strongest words of a definition are primed. Few definitions have more, and each costs time. */
const MOST_PRIMED = 16

/** The headword is primed faintly. It favours no target, and its echo through their definitions would drown the rest. */
const HEADWORD_LEVEL = 0.05

const wirings = new WeakMap<NetworkOptions, WeakMap<Dictionary, Wiring>>()

function wiringOf(dictionary: Dictionary, options: NetworkOptions): Wiring {
  const known = wirings.get(options) ?? new WeakMap<Dictionary, Wiring>()
  const wiring = known.get(dictionary) ?? new Wiring(dictionary, options)
  wirings.set(options, known.set(dictionary, wiring))
  return wiring
}

/**
 * Section 5 of the paper: primes the network of `dictionary` with the headword of `from` and the words of its
 * definition, and returns the activation at rest of each of `targets`. The wiring is kept for as long as the same
 * `options` object is passed.
 */
export function activatedSenses(
  dictionary: Dictionary,
  from: Sense,
  fromDictionary: Dictionary,
  targets: readonly Sense[],
  options: NetworkOptions = MAPPING_NETWORK,
): number[] {
  const [wiring, source] = [wiringOf(dictionary, options), wiringOf(fromDictionary, options)]
  const inputOf = (word: number, senses: readonly Sense[]): Input => ({
    word,
    senses: new Map(senses.map((sense) => [sense, 1 / senses.length])),
  })
  const { words, strengths } = source.of(from)
  const defining = Array.from(words.subarray(0, MOST_PRIMED), (word) => wiring.word(source.name(word)))
  const network = networkAround(wiring, [
    inputOf(wiring.word(from.lemma), targets),
    ...defining.map((word) =>
      inputOf(
        word,
        wiring.senses(word).filter((sense) => !targets.includes(sense)),
      ),
    ),
  ])
  const levels = [HEADWORD_LEVEL, ...defining.map((_, index) => strengths[index] / strengths[0])]
  const activations = spread(network, new Map(levels.entries()))
  return targets.map((sense) => activations[network.senseNodes.get(sense) ?? 0])
}
