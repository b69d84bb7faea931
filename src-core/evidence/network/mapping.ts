import type { Dictionary, Sense } from '../../dictionary/dictionary.ts'
import { networkAround, type Input } from './network.ts'
import { MAPPING_NETWORK, type NetworkOptions } from './options.ts'
import { spread } from './spread.ts'
import { Wiring } from './wiring.ts'

/** The strongest words of a definition are primed. Few definitions have more, and each costs time. */
const MOST_PRIMED = 16

/** The headword is primed faintly. It favours no target, and its echo through their definitions would drown the rest. */
const HEADWORD_LEVEL = 0.05

/**
 * Section 5 of the paper: primes the network of `to` with the headword of a sense of `from` and the words of its
 * definition, and returns the activation at rest of each of `targets`.
 */
export function senseActivator(
  from: Dictionary,
  to: Dictionary,
  options: NetworkOptions = MAPPING_NETWORK,
): (sense: Sense, targets: readonly Sense[]) => number[] {
  const [source, wiring] = [new Wiring(from, options), new Wiring(to, options)]
  return (sense, targets) => {
    const { words, strengths } = source.of(sense)
    const defining = Array.from(words.subarray(0, MOST_PRIMED), (word) => wiring.word(source.name(word)))
    const network = networkAround(wiring, [
      inputOf(wiring.word(sense.lemma), targets),
      ...defining.map((word) =>
        inputOf(
          word,
          wiring.senses(word).filter((each) => !targets.includes(each)),
        ),
      ),
    ])
    const levels = [HEADWORD_LEVEL, ...defining.map((_, index) => strengths[index] / strengths[0])]
    const activations = spread(network, new Map(levels.entries()))
    return targets.map((target) => activations[network.senseNodes.get(target) ?? 0])
  }
}

function inputOf(word: number, senses: readonly Sense[]): Input {
  return { word, senses: new Map(senses.map((sense) => [sense, 1 / senses.length])) }
}
