import { describe, expect, it } from 'vitest'
import { NETWORK_VARIANTS } from '../../evaluation/papers/network-variants.ts'
import { wholeOf } from '../../evaluation/measuring.ts'
import { Engine } from '../../src-core/analysis/engine.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { compileDictionary } from '../../src-core/dictionary/compile.ts'
import { definitionOf, type Dictionary, type Synset } from '../../src-core/dictionary/dictionary.ts'
import { layered } from '../../src-core/dictionary/layered.ts'
import { openDictionary } from '../../src-core/dictionary/open.ts'
import { plainFits } from '../../src-core/evidence/lesk.ts'
import { genusOf } from '../../src-core/evidence/network/genus.ts'
import { senseActivator } from '../../src-core/evidence/network/mapping.ts'
import { networkMethod } from '../../src-core/evidence/network/method.ts'
import { networkAround } from '../../src-core/evidence/network/network.ts'
import {
  DEFAULT_NETWORK,
  MAPPING_NETWORK,
  PAPER_NETWORK,
  type NetworkOptions,
} from '../../src-core/evidence/network/options.ts'
import { passedActivation } from '../../src-core/evidence/network/passed.ts'
import { MAX, MIN, spread, THRESHOLD } from '../../src-core/evidence/network/spread.ts'
import { Wiring } from '../../src-core/evidence/network/wiring.ts'
import { paragraph } from '../texts.ts'

type Written = [
  lemma: string,
  definition: string,
  more?: Partial<Synset> & { homograph?: number; count?: number; neighbours?: number[] },
]

function dictionaryOf(entries: Written[], base?: Dictionary) {
  const source = {
    name: 'tiny',
    senses: entries.map(([lemma, , more], synset) => ({
      key: `tiny:${synset}`,
      lemma,
      pos: 'noun' as const,
      synset,
      count: more?.count ?? 0,
      capitalised: false,
      homograph: more?.homograph ?? 0,
    })),
    synsets: entries.map(([lemma, definition, more]) => ({
      words: [lemma],
      definition,
      examples: [],
      labels: [],
      ...more,
    })),
    irregulars: [],
  }
  const own = openDictionary(compileDictionary(source, base))
  return base ? layered(base, own, 'added') : own
}

/** The activations of the first entry's word, primed by a definition of it in another dictionary. */
function mapped(
  entries: Written[],
  definition: string,
  options: NetworkOptions = PAPER_NETWORK,
  more: Written[2] = {},
) {
  const [[lemma]] = entries
  const [target, from] = [dictionaryOf(entries), dictionaryOf([[lemma, definition, more]])]
  return senseActivator(from, target, options)(from.senses(lemma)[0], target.senses(lemma))
}

const winnerOf = (activations: number[]) => activations.indexOf(Math.max(...activations))

async function weighed(dictionary: Dictionary, text: string, options = DEFAULT_NETWORK) {
  const engine = new Engine(dictionary, networkMethod(dictionary, options))
  const [passage] = engine.passages(wholeOf(text))
  return { passage, ...(await engine.method.weigh([passage]))[0] }
}

const ASH: Written[] = [
  ['ash', 'residue of burnt matter'],
  ['ash', 'tree with winged seeds'],
  ['ash', 'durable wood for handles'],
  ['coal', 'black matter burnt for fuel'],
  ['forest', 'land under tree and bush'],
]

describe('mapping a sense', () => {
  it('activates the sense that shares its words, though the dictionaries number them differently', () => {
    expect(winnerOf(mapped(ASH, 'powder left of burnt matter'))).toBe(0)
    expect(winnerOf(mapped(ASH, 'a grey tree'))).toBe(1)
  })

  it('reaches a sense that shares no word, one definition deeper', () => {
    const cape: Written[] = [
      ['cape', 'sleeveless garment'],
      ['cape', 'a headland'],
      ['headland', 'land in the sea'],
    ]
    const definition = 'land going out to the sea'
    const [garment, headland] = mapped(cape, definition, { ...PAPER_NETWORK, depth: 1 })
    expect(headland).toBe(garment)
    for (const depth of [2, 3, Infinity])
      expect(winnerOf(mapped(cape, definition, { ...PAPER_NETWORK, depth }))).toBe(1)
  })

  it('leaves one sense active under high inhibition, and several under low', () => {
    const active = (inhibition: number) =>
      mapped(ASH, 'tree with winged seeds, and its wood', { ...PAPER_NETWORK, inhibition }).map(
        (activation) => activation > 5 * THRESHOLD,
      )
    expect(active(1)).toEqual([false, true, false])
    expect(active(MAPPING_NETWORK.inhibition)).toEqual([false, true, true])
  })

  it('puts the genus before the differentiae', () => {
    const ash: Written[] = [
      ['ash', 'wood of a tree'],
      ['ash', 'tree with winged seeds'],
    ]
    const definition = 'tree with hard wood'
    expect(winnerOf(mapped(ash, definition))).toBe(0)
    const lead = (genus: boolean) =>
      mapped(ash, definition, { ...MAPPING_NETWORK, genus }).reduce((a, b) => b - a)
    expect(lead(true)).toBeGreaterThan(lead(false))
  })

  it('follows a domain label, and avoids a narrow register', () => {
    const port: Written[] = [
      ['port', 'opening', { labels: ['obsolete'] }],
      ['port', 'opening'],
      ['port', 'opening', { labels: ['nautical'] }],
    ]
    const options = { ...MAPPING_NETWORK, labels: true }
    expect(winnerOf(mapped(port, 'opening', options, { labels: ['nautical'] }))).toBe(2)
    expect(winnerOf(mapped(port, 'opening', options))).toBe(1)
    expect(
      new Set(mapped(port, 'opening', { ...options, labels: false }, { labels: ['nautical'] })).size,
    ).toBe(1)
  })

  it('lets a sense help the others of its homograph', () => {
    const ash: Written[] = [
      ['ash', 'tree', { homograph: 1 }],
      ['ash', 'wood', { homograph: 1 }],
      ['ash', 'residue', { homograph: 2 }],
      ['ash', 'lava', { homograph: 2 }],
    ]
    const [, wood, residue] = mapped(ash, 'tree', { ...MAPPING_NETWORK, homographs: true })
    expect(wood).toBeGreaterThan(residue)
  })

  it('follows relations and examples only when asked', () => {
    const bay: Written[] = [
      ['bay', 'laurel'],
      ['bay', 'inlet', { neighbours: [3] }],
      ['bay', 'cry', { examples: ['the hound gave a bay'] }],
      ['cove', 'sheltered water'],
    ]
    expect(winnerOf(mapped(bay, 'water', { ...PAPER_NETWORK, relations: true }))).toBe(1)
    expect(winnerOf(mapped(bay, 'hound', { ...PAPER_NETWORK, examples: true }))).toBe(2)
    expect(new Set(mapped(bay, 'hound water')).size).toBe(1)
  })

  it('takes a definition without content words, and no targets', () => {
    expect(new Set(mapped(ASH, 'of the')).size).toBe(1)
    const tiny = dictionaryOf(ASH)
    expect(senseActivator(tiny, tiny)(tiny.senses('ash')[0], [])).toEqual([])
  })

  it('maps a glossary’s sense to WordNet', () => {
    const glossary = dictionaryOf([['fluke', 'One of the two lobes of a whale’s tail.']], wordNet())
    const targets = wordNet().senses('fluke')
    const activations = senseActivator(glossary, wordNet())(glossary.sense('tiny:0')!, targets)
    expect(definitionOf(wordNet(), targets[winnerOf(activations)].key)).toMatch(/tail of a cetacean/)
  })
})

it.each([
  ['a large, heavy and slow animal with horns', 'animal'],
  ['(botany) any of several trees resembling the oak', 'tree'],
  ['a kind of web-footed bird found at sea', 'bird'],
  ['someone trained in forestry', undefined],
  ['', undefined],
])('finds the genus of “%s”', (definition, genus) => {
  const dictionary = dictionaryOf([['snark', definition]], wordNet())
  const term = genusOf(dictionary, dictionary.senses('snark')[0].synset)
  expect(term === undefined ? term : dictionary.term(term)).toBe(genus)
})

describe('weighing a passage', () => {
  it.each([
    ['pine cone', 1, /ovule- or spore-bearing/],
    ['coal ash', 1, /residue/],
  ])('reads “%s”', async (text, word, definition) => {
    const { words } = await new Engine(wordNet(), networkMethod(wordNet())).analyse(wholeOf(text))
    expect(definitionOf(wordNet(), words[word].sense!)).toMatch(definition)
  })

  it.each(['bank', 'the bank of banks', 'coral reef'])('finds no support in “%s” itself', async (text) => {
    const { passage, fits, paths } = await weighed(wordNet(), text)
    const last = passage.words.length - 1
    const senses = passage.entries[0]?.senses ?? passage.words[last].senses
    for (const sense of senses) {
      expect(fits[last].get(sense)).toBeCloseTo(plainFits(passage, last).get(sense)!, 9)
      expect(paths!(last, sense)).toEqual([])
    }
  })

  it('leaves out the counts of senses when asked', async () => {
    const counted = dictionaryOf([
      ['ash', 'residue', { count: 50 }],
      ['ash', 'tree'],
    ])
    const distinct = async (frequency: boolean) =>
      new Set((await weighed(counted, 'ash', { ...DEFAULT_NETWORK, frequency })).fits[0].values()).size
    expect([await distinct(true), await distinct(false)]).toEqual([2, 1])
  })

  it('rests a sense with more relations higher', async () => {
    const related = dictionaryOf([
      ['ash', 'residue'],
      ['ash', 'tree', { neighbours: [2] }],
      ['elm', 'tree'],
    ])
    const { fits } = await weighed(related, 'ash', { ...PAPER_NETWORK, restingLevels: true })
    expect(winnerOf([...fits[0].values()])).toBe(1)
  })

  it('traces a path from the word that decided a sense', async () => {
    const tiny = dictionaryOf(ASH)
    const { paths } = await weighed(tiny, 'ash in the forest')
    const [path, ...others] = paths!(0, tiny.senses('ash')[1])
    expect(others).toEqual([])
    expect(path.from).toBe(3)
    expect(path.nodes.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'word forest',
      'sense forest',
      'word tree',
      'sense ash',
    ])
    expect(path.nodes[3].definition).toBe('tree with winged seeds')
  })

  it('gives a few short paths from other words, strongest first', async () => {
    const { passage, paths } = await weighed(wordNet(), paragraph(1, 'There now is your insular')!)
    const all = passage.words.flatMap(({ senses }, word) =>
      senses.slice(0, 1).map((sense) => ({ word, sense, found: paths!(word, sense) })),
    )
    expect(Math.max(...all.map(({ found }) => found.length))).toBe(5)
    for (const { word, sense, found } of all) {
      expect(found).toEqual(found.toSorted((a, b) => b.strength - a.strength))
      for (const { from, nodes } of found) {
        expect(from).not.toBe(word)
        expect(nodes.length).toBeLessThanOrEqual(6)
        expect(nodes.at(-1)).toMatchObject({ kind: 'sense', name: sense.lemma })
      }
    }
  })

  it('does not depend on what was analysed before', async () => {
    const [fresh, used] = [0, 1].map(() => new Engine(wordNet(), networkMethod(wordNet())))
    await used.analyse(wholeOf(paragraph(1, 'Call me Ishmael')!))
    const text = wholeOf(paragraph(47, 'Thus we were weaving')!)
    expect(await used.analyse(text)).toEqual(await fresh.analyse(text))
  })
})

describe.each(NETWORK_VARIANTS)('random networks: %s', (_, options) => {
  let seed = 1990
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit
  const name = () => `w${'bcdfghjklmnp'[below(12)]}a`
  const trials = Array.from({ length: 10 }, () => {
    const dictionary = dictionaryOf(
      Array.from({ length: 40 }, () => [
        name(),
        Array.from({ length: below(6) }, name).join(' '),
        {
          homograph: below(3),
          neighbours: [below(40)],
          examples: [name()],
          labels: below(4) ? [] : ['rare'],
        },
      ]),
    )
    const wiring = new Wiring(dictionary, options)
    const inputs = dictionary
      .headwords()
      .slice(0, 4)
      .map((word) => {
        const senses = dictionary.senses(word)
        return { word: wiring.word(word), senses: new Map(senses.map((sense) => [sense, 1 / senses.length])) }
      })
    return { wiring, network: networkAround(wiring, inputs) }
  })

  it('keeps activation within bounds, and at rest without priming', () => {
    for (const { network } of trials) {
      const activations = spread(network, new Map([0, 1, 2, 3].map((node) => [node, MAX])))
      expect(activations.every((activation) => MIN <= activation && activation <= MAX)).toBe(true)
      expect(spread(network, new Map())).toEqual(network.rests)
    }
  })

  it('gives every link a reciprocal, and a weight between 0 and 1', () => {
    for (const { network } of trials) {
      const { nodes, firstLinks, targets, weights } = network
      const out = (node: number) => targets.subarray(firstLinks[node], firstLinks[node + 1])
      expect(nodes.every((_, node) => out(node).every((other) => out(other).includes(node)))).toBe(true)
      expect(weights.every((weight) => 0 < weight && weight <= 1)).toBe(true)
    }
  })

  it('links two senses alike whichever comes first', () => {
    for (const { wiring, network } of trials) {
      const [first, ...rest] = network.senseNodes.keys()
      for (const other of rest)
        expect(passedActivation(wiring, [first, other])[2]).toBeCloseTo(
          passedActivation(wiring, [other, first])[2],
          5,
        )
    }
  })
})
