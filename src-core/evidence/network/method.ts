import type { Dictionary } from '../../dictionary/dictionary.ts'
import { chancesOf } from '../../settling/evidence.ts'
import { plainFits, plainMethod } from '../lesk.ts'
import { Links } from '../links.ts'
import type { Method } from '../method.ts'
import { Overlap } from '../overlap.ts'
import { DEFAULT_NETWORK, type NetworkOptions } from './options.ts'
import { PassageNetwork } from './passage-network.ts'
import { passedActivation } from './passed.ts'
import { Wiring } from './wiring.ts'

/** Nats for a whole activation, as fitted on SemCor. Without the counts of senses, it has more to say. */
const ACTIVATION_WEIGHT = { withCounts: 7, alone: 18 }

/** Nats for a whole link. The fits have heard the same evidence, so more costs accuracy; less leaves few second readings. */
const LINK_WEIGHT = 4

/** Spreading activation: a sense fits as well as it is common and active, and is linked to senses that it activates. */
export function networkMethod(dictionary: Dictionary, options: NetworkOptions = DEFAULT_NETWORK): Method {
  const wiring = new Wiring(dictionary, options)
  const links = new Links({ table: (senses) => passedActivation(wiring, senses) }, LINK_WEIGHT)
  const weight = options.frequency ? ACTIVATION_WEIGHT.withCounts : ACTIVATION_WEIGHT.alone
  return plainMethod(dictionary, new Overlap(dictionary), links, (passage) => {
    const fits = passage.words.map((_, index) => plainFits(passage, index, options.frequency))
    const network = new PassageNetwork(wiring, passage, fits)
    for (const place of network.places) {
      const { first, last, senses } = place
      if (senses.length < 2) continue
      const activations = network.activations(place)
      // Measured from the mean, activation chooses among a word's senses, and not between it and an entry or a name.
      const chances = chancesOf(senses.map((sense) => fits[first].get(sense) ?? 0))
      const mean = activations.reduce((sum, activation, index) => sum + activation * chances[index], 0)
      for (const own of fits.slice(first, last + 1)) {
        senses.forEach((sense, index) =>
          own.set(sense, (own.get(sense) ?? 0) + weight * (activations[index] - mean)),
        )
      }
    }
    return { fits, paths: (word, sense) => network.paths(word, sense) }
  })
}
