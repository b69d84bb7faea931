import { gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { compileDictionary } from '../../src-core/dictionary/compile.ts'
import { definitionOf, type Sense, type Synset } from '../../src-core/dictionary/dictionary.ts'
import { openDictionary } from '../../src-core/dictionary/open.ts'
import { readWebster } from '../../src-core/dictionary/webster/webster.ts'
import { Refusal } from '../../src-core/refusal.ts'
import { gcideBytes } from './gcide.ts'

const webster = readWebster(gcideBytes())
const senses = (lemma: string): Sense[] => webster.senses.filter((sense) => sense.lemma === lemma)
const ids = (lemma: string): string[] => senses(lemma).map(({ key }) => key.replace('webster:', ''))

function synset(id: string): Synset {
  const sense = webster.senses.find(({ key }) => key === `webster:${id}`)
  if (!sense) throw new Error(`No sense ${id}`)
  return webster.synsets[sense.synset]
}

it('makes a sense of each number and letter, with a key of its own', () => {
  expect(ids('shroud')).toEqual(['shroud.n1.1', 'shroud.n1.2', 'shroud.n1.3a', 'shroud.n1.3b', 'shroud.v1.1'])
  expect(new Set(webster.senses.map(({ key }) => key)).size).toBe(webster.senses.length)
})

it('leaves out modern passages, by the tag that follows them', () => {
  expect(ids('cone')).toEqual(['cone.n1.1', 'cone.n1.2'])
  expect(ids('mole')).not.toContain('mole.n3.2')
  expect(synset('mole.n3.1').examples).toEqual([])
  expect(ids('hard drive')).toEqual([])
})

it('keeps an entry that has lost its tag, without the next headword', () => {
  expect(synset('leave.n1.1').definition).toBe('Liberty granted; permission.')
})

it('drops function words', () => {
  expect(ids('of')).toEqual([])
})

it('gives entries of one origin one homograph', () => {
  expect(senses('mole').map(({ homograph }) => homograph)).toEqual([1, 2, 3, 3])
  expect(senses('pine').map(({ homograph }) => homograph)).toEqual([1, 1, 2, 2])
  expect(new Set(senses('shroud').map(({ homograph }) => homograph))).toEqual(new Set([1]))
})

it('finds the residue senses of ash under ashes', () => {
  expect(synset('ash.n2.1')).toBe(synset('ashes.n1.1'))
  expect(senses('ash').map(({ homograph }) => homograph)).toEqual([1, 1, 2, 2, 2])
  expect(senses('ash').some(({ capitalised }) => capitalised)).toBe(false)
})

it('shares a synset among variants', () => {
  expect(synset('mitre.n1.1')).toBe(synset('miter.n1.1'))
  expect(synset('mitre.n1.1').words).toEqual(['miter', 'mitre'])
})

it('parts a definition that runs on into another part of speech', () => {
  expect(senses('briton').map((sense) => [sense.pos, webster.synsets[sense.synset].definition])).toEqual([
    ['adjective', 'British.'],
    ['noun', 'A native of Great Britain.'],
  ])
})

it('makes entries of run-in phrases', () => {
  expect(ids('give up')).toEqual(['give_up.v1.1a', 'give_up.v1.1b'])
  expect(ids('pine cone')).toEqual(['pine_cone.n1.1'])
  expect(synset('pine_cone.n1.1').definition).toBe('The fruit of a pine tree.')
  expect(synset('coal_measures.n1.1b').labels).toEqual(['geology'])
})

it.each([
  ['shroud.n1.3a', ['nautical']],
  ['shroud.n1.3b', ['nautical', 'rare']],
  ['mole.n3.1', ['zoology']],
  ['mole.v1.1', ['provincial']],
  ['sea.n1.2', ['figurative']],
  ['haul_over_the_coals.v1.1', ['colloquial']],
])('spells out the labels of %s', (id, labels) => {
  expect(synset(id).labels).toEqual(labels)
})

it.each([
  ['pine.n1.1', 'Woe; torment; pain.', ['Pyne of hell. —Chaucer']],
  [
    'sea.n1.2',
    'Anything resembling the sea in vastness.',
    ['All the space . . . was one sea of heads. —Macaulay', 'a sea of glory', 'a sea of faces'],
  ],
  [
    'shroud.v1.1',
    'To cover so as to conceal; to hide; to veil.',
    ['One of these trees, with all his young ones, may shroud four hundred horsemen. —Sir W. Raleigh'],
  ],
  ['soul.n1.2', 'A human being; a person.', ['poor soul']],
  ['ash.n1.2', 'The tough, elastic wood of the ash tree.', []],
])('parts the definition of %s from its examples', (id, definition, examples) => {
  expect(synset(id)).toMatchObject({ definition, examples })
})

it('leaves no markup', () => {
  expect(synset('mole.n3.1').definition).toContain('Talpidæ.')
  for (const { definition, examples } of webster.synsets)
    expect([definition, ...examples].join(' ')).not.toMatch(/[[\]{}\\\n\t*]|--| {2}/)
})

it('lists only irregular forms, and keeps the regular readings that they would hide', () => {
  expect(webster.irregulars).toEqual([
    { pos: 'verb', form: 'gave', lemmas: ['give'] },
    { pos: 'verb', form: 'given', lemmas: ['give'] },
    { pos: 'noun', form: 'leaves', lemmas: ['leave', 'leaf'] },
  ])
})

it('compiles on top of WordNet', () => {
  const dictionary = openDictionary(compileDictionary(webster, wordNet()))
  expect(dictionary.name).toBe('Webster 1913')
  expect(definitionOf(dictionary, 'webster:pine.n2.2')).toBe('The wood of the pine tree.')
})

it.each([
  ['an empty file', new Uint8Array(), /not a compressed dictd file/],
  ['plain text', new TextEncoder().encode('Call me Ishmael.'), /not a compressed dictd file/],
  ['another archive', gzipSync('Call me Ishmael.'), /does not hold GCIDE/],
  ['a file that is cut short', gcideBytes().subarray(0, 900), /cut short/],
  ['a damaged file', gcideBytes().fill(0, 900, 950), /damaged/],
  ['a file with no entries', gcideBytes(''), /no entries/],
])('refuses %s', (_, bytes, cause) => {
  expect(() => readWebster(bytes)).toThrow(Refusal)
  expect(() => readWebster(bytes)).toThrow(cause)
})
