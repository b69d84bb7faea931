import type { Dictionary, Sense } from '../../dictionary/dictionary.ts'
import { networkAround, type Input } from './network.ts'
import { MAPPING_NETWORK, type NetworkOptions } from './options.ts'
import { spread } from './spread.ts'
import { K, Wiring } from './wiring.ts'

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
  const defining = words.slice(0, 16).map((word) => wiring.word(source.name(word)))
  const network = networkAround(wiring, [
    inputOf(wiring.word(from.lemma), targets),
    ...defining.map((word) =>
      inputOf(
        word,
        wiring.senses(word).filter((sense) => !targets.includes(sense)),
      ),
    ),
  ])
  const levels = [K.HEADP, ...defining.map((_, index) => (K.PRIME * strengths[index]) / strengths[0])]
  const activations = spread(network, new Map(levels.entries()))
  return targets.map((sense) => activations[network.senseNodes.get(sense) ?? 0])
}
