import type { Sense } from '../../dictionary/dictionary.ts'
import { chancesOf } from '../../settling/evidence.ts'
import { isFunctionWord } from '../../words/function-words.ts'
import type { Entry, Passage } from '../../words/words.ts'
import type { Fits, Path } from '../method.ts'
import { networkAround, type Network } from './network.ts'
import { routesTo } from './paths.ts'
import { spread, type Priming } from './spread.ts'
import type { Wiring } from './wiring.ts'

/** Content words further off than this are not primed. It is Lesk's window, and bounds the work for each word. */
const WINDOW = 10

/** A word `n` content words away is primed to `n` to this power: an adjacent one fully, the tenth by a fifth. */
const DISTANCE_DAMPING = -0.7

const MOST_PATHS = 5

/** A content word or a multiword entry, with the word nodes of its lemmas. */
interface Place extends Entry {
  readonly nodes: readonly number[]
  /** How many content words come before it. */
  readonly position: number
}

/**
 * The network around a passage's words. It is run once for each word, primed by the others and with the word's own
 * nodes held at rest, so that no word supports its senses through its own definitions or its repeats.
 */
export class PassageNetwork {
  readonly places: readonly Place[]
  private readonly network: Network

  constructor(
    private readonly wiring: Wiring,
    { words, entries }: Passage,
    fits: Fits,
  ) {
    const inputs = new Map<string, { node: number; word: number; senses: Map<Sense, number> }>()
    let contentWords = 0
    const positions = words.map(({ form }) => (isFunctionWord(form) ? contentWords : contentWords++))
    const chances = fits.map((own) => {
      const shares = chancesOf([...own.values()])
      return new Map([...own.keys()].map((option, index) => [option, shares[index]]))
    })
    const singles = words.map(({ senses }, index) => ({ first: index, last: index, senses }))
    const content = [...singles, ...entries].filter(({ first, last }) =>
      words.slice(first, last + 1).some(({ form }) => !isFunctionWord(form)),
    )
    this.places = content.map(({ first, last, senses }) => {
      const nodes = new Set<number>()
      for (const sense of senses) {
        const { lemma } = sense
        const input = inputs.get(lemma) ?? {
          node: inputs.size,
          word: wiring.word(lemma),
          senses: new Map<Sense, number>(),
        }
        inputs.set(lemma, input)
        input.senses.set(sense, Math.max(input.senses.get(sense) ?? 0, chances[first].get(sense) ?? 0))
        nodes.add(input.node)
      }
      return { first, last, senses, nodes: [...nodes], position: positions[first] }
    })
    this.network = networkAround(wiring, [...inputs.values()])
  }

  /** The activation at rest of each of a place's senses. */
  activations(place: Place): number[] {
    const activations = spread(this.network, this.primingFor(place).priming)
    return place.senses.map((sense) => activations[this.network.senseNodes.get(sense) ?? 0])
  }

  /** The strongest paths from other words into a sense of `word`, one for each. */
  paths(word: number, sense: Sense): Path[] {
    const { network, wiring } = this
    const place = this.places.find(
      ({ first, last, senses }) => first <= word && word <= last && senses.includes(sense),
    )
    const goal = network.senseNodes.get(sense)
    if (!place || goal === undefined) return []
    const { priming, sources } = this.primingFor(place)
    const activations = spread(network, priming)
    function shown(node: number): Path['nodes'] {
      const [meant, activation] = [network.nodes[node], activations[node]]
      if (meant === null) return []
      if (typeof meant === 'number') return [{ kind: 'word', name: wiring.name(meant), activation }]
      const { definition } = wiring.dictionary.synset(meant.synset)
      return [{ kind: 'sense', name: meant.lemma, definition, activation }]
    }
    return routesTo(network, priming, activations, goal)
      .map(({ nodes, strength }) => ({
        from: sources.get(nodes[0]) ?? word,
        nodes: nodes.flatMap(shown),
        strength,
      }))
      .filter(({ from }, index, all) => all.findIndex((path) => path.from === from) === index)
      .slice(0, MOST_PATHS)
  }

  /** `sources` gives the word of the passage that primes each node. */
  private primingFor(place: Place): { priming: Priming; sources: Map<number, number> } {
    const own = this.places.filter(({ first, last }) => first <= place.last && place.first <= last)
    const priming = new Map(own.flatMap(({ nodes }) => nodes.map((node) => [node, 0])))
    const silent = new Set(priming.keys())
    const sources = new Map<number, number>()
    for (const { first, nodes, position } of this.places) {
      const distance = Math.max(1, Math.abs(position - place.position))
      if (distance > WINDOW || nodes.some((node) => silent.has(node))) continue
      const level = distance ** DISTANCE_DAMPING
      for (const node of nodes.filter((each) => level > (priming.get(each) ?? 0))) {
        priming.set(node, level)
        sources.set(node, first)
      }
    }
    return { priming, sources }
  }
}
