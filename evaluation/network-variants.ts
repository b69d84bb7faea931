import { DEFAULT_NETWORK, PAPER_NETWORK, type NetworkOptions } from '../src-core/evidence/network/options.ts'

/** The rows of the table of networks. Only the last uses the counts of senses. */
export const NETWORK_VARIANTS: Record<string, NetworkOptions> = {
  'The paper’s network': PAPER_NETWORK,
  'with domain and register labels': { ...PAPER_NETWORK, labels: true },
  'with genus before differentiae': { ...PAPER_NETWORK, genus: true },
  'with homograph nodes': { ...PAPER_NETWORK, homographs: true },
  'with lowered inhibition': { ...PAPER_NETWORK, inhibition: DEFAULT_NETWORK.inhibition },
  'at depth 1': { ...PAPER_NETWORK, depth: 1 },
  'with rarity weights': { ...PAPER_NETWORK, rarity: true },
  'with WordNet’s relations': { ...PAPER_NETWORK, relations: true },
  'with examples': { ...PAPER_NETWORK, examples: true },
  'with resting levels': { ...PAPER_NETWORK, restingLevels: true },
  'As shipped, without frequencies': { ...DEFAULT_NETWORK, frequency: false },
  'As shipped': DEFAULT_NETWORK,
}
