import { DEFAULT_NETWORK, PAPER_NETWORK, type NetworkOptions } from '../src-core/evidence/network/options.ts'

const UNCOUNTED = { ...DEFAULT_NETWORK, frequency: false }

/** The rows of the table of networks. Only the last uses the counts of senses. Those deeper than 2 are slow. */
export const NETWORK_VARIANTS: Record<string, NetworkOptions> = {
  'The paper’s network (depth 2)': PAPER_NETWORK,
  'with domain and register labels': { ...PAPER_NETWORK, labels: true },
  'with genus before differentiae': { ...PAPER_NETWORK, genus: true },
  'with homograph nodes': { ...PAPER_NETWORK, homographs: true },
  'with lowered inhibition': { ...PAPER_NETWORK, inhibition: DEFAULT_NETWORK.inhibition },
  'with doubled feedback': { ...PAPER_NETWORK, feedback: DEFAULT_NETWORK.feedback },
  'at depth 1': { ...PAPER_NETWORK, depth: 1 },
  'at depth 3': { ...PAPER_NETWORK, depth: 3 },
  'over the whole dictionary': { ...PAPER_NETWORK, depth: Infinity },
  'with rare words weighing more': { ...PAPER_NETWORK, rarity: true },
  'with WordNet’s relations': { ...PAPER_NETWORK, relations: true },
  'with examples': { ...PAPER_NETWORK, examples: true },
  'with resting levels by relations': { ...PAPER_NETWORK, restingLevels: true },
  'As shipped, without frequencies': UNCOUNTED,
  'As shipped, with resting levels in place of frequencies': { ...UNCOUNTED, restingLevels: true },
  'As shipped': DEFAULT_NETWORK,
}
