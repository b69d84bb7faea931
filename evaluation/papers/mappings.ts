import { matchingWeights, openLikeness } from '../../src-core/analysis/open-mapper.ts'
import {
  MAPPING_NETWORK,
  PAPER_NETWORK,
  type NetworkOptions,
} from '../../src-core/evidence/network/options.ts'
import { byActivation } from '../../src-core/mapping/likeness.ts'
import { MAPPING_METHODS } from '../../src-core/mapping/links.ts'
import type { MatchingWeights } from '../../src-core/mapping/matching.ts'
import { readMwsa } from '../corpora/mwsa.ts'
import { directionsOf, fitMatching, mappingMeasures, type LikenessBetween } from '../mapping.ts'
import { printHeadings, printRow } from '../markdown.ts'

/** The pairs have no labels or homographs, so those two improvements cannot be measured on them. */
const NETWORKS: Record<string, NetworkOptions> = {
  'The paper’s network': PAPER_NETWORK,
  'with genus before differentiae': { ...PAPER_NETWORK, genus: true },
  'with lowered inhibition': { ...PAPER_NETWORK, inhibition: MAPPING_NETWORK.inhibition },
  'at depth 1': { ...PAPER_NETWORK, depth: 1 },
}

export async function printMappings(data: string): Promise<void> {
  const [tuning, heldOut] = [readMwsa(data, 'tune'), readMwsa(data, 'held out')]
  async function print(name: string, between: LikenessBetween, weights: MatchingWeights): Promise<void> {
    const cells = []
    for (const direction of directionsOf(heldOut)) {
      const { picked, links } = await mappingMeasures(direction, between, weights)
      cells.push(picked.toFixed(3), links.toFixed(3))
    }
    printRow(name, ...cells)
  }

  printHeadings('Mapping', 'Webster to WordNet: picked', 'link F1', 'WordNet to Webster: picked', 'link F1')
  for (const method of MAPPING_METHODS)
    await print(`\`${method}\``, (from, to) => openLikeness(from, to, method), matchingWeights(method))
  for (const [name, options] of Object.entries(NETWORKS)) {
    const between: LikenessBetween = (from, to) => byActivation(from, to, options)
    await print(name, between, await fitMatching(tuning, between))
  }
}
