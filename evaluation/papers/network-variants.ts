import {
  DEFAULT_NETWORK,
  PAPER_NETWORK,
  type NetworkOptions,
} from '../../src-core/evidence/network/options.ts'

const UNCOUNTED = { ...DEFAULT_NETWORK, frequency: false }

/** A deep network takes seconds a sentence, so depths are compared on one sentence in this many. */
const DEEP_SAMPLE = 40

export const NETWORK_VARIANTS: [name: string, options: NetworkOptions, every?: number][] = [
  ['**As shipped**', DEFAULT_NETWORK],
  ['**As shipped, without frequencies**', UNCOUNTED],
  ['without domain and register labels', { ...UNCOUNTED, labels: false }],
  ['with genus before differentiae', { ...UNCOUNTED, genus: true }],
  ['with homograph nodes', { ...UNCOUNTED, homographs: true }],
  ['with the paper’s strong inhibition', { ...UNCOUNTED, inhibition: PAPER_NETWORK.inhibition }],
  ['with half the feedback', { ...UNCOUNTED, feedback: PAPER_NETWORK.feedback }],
  ['without rare words weighing more', { ...UNCOUNTED, rarity: false }],
  ['without WordNet’s relations', { ...UNCOUNTED, relations: false }],
  ['without examples', { ...UNCOUNTED, examples: false }],
  ['with senses of few relations resting lower', { ...UNCOUNTED, restingLevels: true }],
  ['**The paper’s network**, of depth 2', PAPER_NETWORK],
  ['of depth 1', { ...PAPER_NETWORK, depth: 1 }],
  [`of depth 2, on 1 sentence in ${DEEP_SAMPLE}`, PAPER_NETWORK, DEEP_SAMPLE],
  ['of depth 3, on the same', { ...PAPER_NETWORK, depth: 3 }, DEEP_SAMPLE],
  ['of the whole dictionary, on the same', { ...PAPER_NETWORK, depth: Infinity }, DEEP_SAMPLE],
]
