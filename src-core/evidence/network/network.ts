import type { Sense } from '../../dictionary/dictionary.ts'
import type { Wiring } from './wiring.ts'

/** From a word to a sense that it defines, before damping. More lets the commonest words swamp the rest. */
const FROM_DEFINITION = 0.3

/** From a sense back to its own word. It is weak, since the word passes it on to the sense's rivals. */
const TO_HEADWORD = 0.1

/** Shared among the senses of a word that is no input. It is only a guess at what the definition meant by the word. */
const TO_FURTHER_SENSES = 0.5

/** The senses of one homograph are related, so they inhibit one another with only this share of the weight. */
const WITHIN_HOMOGRAPH = 0.5

/** A word that a network is built from, with the senses that it may have, and the share of its activation for each. */
export interface Input {
  readonly word: number
  readonly senses: ReadonlyMap<Sense, number>
}

/** Nodes are numbered from 0, the inputs' words first. Every link has a reciprocal, though not of the same weight. */
export interface Network {
  /** What each node stands for: a word by its number, a sense, or a homograph (null). */
  readonly nodes: readonly (number | Sense | null)[]
  readonly rests: Float64Array
  /** The excitatory links out of node `n` are those from `firstLinks[n]` up to `firstLinks[n + 1]`. */
  readonly firstLinks: Uint32Array
  readonly targets: Uint32Array
  readonly weights: Float32Array
  /** The node that a sense or homograph hangs from, or -1. Those that hang from the same node inhibit one another. */
  readonly parents: Int32Array
  /** The weight with which each node is inhibited by those rivals. */
  readonly inhibitions: Float32Array
  /** The nodes of the inputs' senses. */
  readonly senseNodes: ReadonlyMap<Sense, number>
}

/** Builds the part of the dictionary's network that lies within the options' depth of `inputs`, which are distinct words. */
export function networkAround(wiring: Wiring, inputs: readonly Input[]): Network {
  const { depth, feedback, homographs, inhibition } = wiring.options
  const nodes: (number | Sense | null)[] = []
  const rests: number[] = []
  const parents: number[] = []
  const wordNodes = new Map<number, number>()
  const senses: [Sense, number][] = []
  const ends: number[] = []
  const weights: number[] = []

  function addNode(node: number | Sense | null, parent = -1, rest = 0): number {
    if (typeof node === 'number') wordNodes.set(node, nodes.length)
    rests.push(rest)
    parents.push(parent)
    return nodes.push(node) - 1
  }
  function link(a: number, b: number, forth: number, back: number): void {
    ends.push(a, b)
    weights.push(forth, back)
  }
  function addSenses(word: number, shares: ReadonlyMap<Sense, number>): void {
    for (const group of homographs ? homographsOf(wiring, [...shares.keys()]) : [[...shares.keys()]]) {
      const whole = homographs ? group.reduce((sum, sense) => sum + (shares.get(sense) ?? 0), 0) : 1
      const parent = homographs ? addNode(null, word) : word
      if (homographs) link(word, parent, Math.min(1, whole), TO_HEADWORD)
      for (const sense of group) {
        const node = addNode(sense, parent, wiring.of(sense).rest)
        link(parent, node, whole && (shares.get(sense) ?? 0) / whole, TO_HEADWORD)
        senses.push([sense, node])
      }
    }
  }
  function addWords(words: Iterable<number>): void {
    for (const word of words) {
      if (wordNodes.has(word)) continue
      const own = wiring.senses(word)
      addSenses(addNode(word), new Map(own.map((sense) => [sense, TO_FURTHER_SENSES / own.length])))
    }
  }

  for (const { word } of inputs) addNode(word)
  inputs.forEach((input, node) => addSenses(node, input.senses))
  const senseNodes = new Map(senses)
  if (depth === Infinity) addWords(wiring.dictionary.headwords().map((headword) => wiring.word(headword)))
  for (let round = 1, done = 0; round < depth && done < senses.length; round++) {
    for (const last = senses.length; done < last; done++) addWords(wiring.of(senses[done][0]).words)
  }

  const fanOuts = new Map<number, number>()
  for (const [sense] of senses) {
    for (const word of wiring.of(sense).words) fanOuts.set(word, (fanOuts.get(word) ?? 0) + 1)
  }
  for (const [sense, node] of senses) {
    const { words, strengths } = wiring.of(sense)
    for (let index = 0; index < words.length; index++) {
      const fanOut = fanOuts.get(words[index]) ?? 1
      // A word at the edge that one sense alone uses leads nowhere.
      const word = wordNodes.get(words[index]) ?? (fanOut > 1 ? addNode(words[index]) : undefined)
      if (word === undefined) continue
      // Both ways are damped by fan-out, against the paper's gang effects: the sense's is in the strength already.
      link(node, word, feedback * strengths[index], (FROM_DEFINITION * strengths[index]) / Math.sqrt(fanOut))
    }
  }

  const inhibitions = parents.map(
    (parent) => inhibition * (parent >= 0 && nodes[parent] === null ? WITHIN_HOMOGRAPH : 1),
  )
  return {
    nodes,
    rests: new Float64Array(rests),
    parents: new Int32Array(parents),
    inhibitions: new Float32Array(inhibitions),
    senseNodes,
    ...packedLinks(nodes.length, ends, weights),
  }
}

/** WordNet marks no homographs, so there the senses of one part of speech and lexicographer's file stand for one. */
function homographsOf({ dictionary }: Wiring, senses: readonly Sense[]): Sense[][] {
  const groups = new Map<number | string, Sense[]>()
  for (const sense of senses) {
    const origin = sense.homograph || `${sense.pos} ${dictionary.file(sense.synset)}`
    groups.set(origin, [...(groups.get(origin) ?? []), sense])
  }
  return [...groups.values()]
}

/** Sorts links by the node that they leave. `ends` holds pairs, and `weights` the weight of the link out of each end. */
function packedLinks(
  nodeCount: number,
  ends: readonly number[],
  weights: readonly number[],
): Pick<Network, 'firstLinks' | 'targets' | 'weights'> {
  const firstLinks = new Uint32Array(nodeCount + 1)
  for (const node of ends) firstLinks[node + 1]++
  for (let node = 0; node < nodeCount; node++) firstLinks[node + 1] += firstLinks[node]
  const free = firstLinks.slice()
  const packed = { firstLinks, targets: new Uint32Array(ends.length), weights: new Float32Array(ends.length) }
  for (let end = 0; end < ends.length; end++) {
    const link = free[ends[end]]++
    packed.targets[link] = ends[end ^ 1]
    packed.weights[link] = weights[end]
  }
  return packed
}
