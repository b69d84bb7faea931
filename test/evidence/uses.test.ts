import { expect, it } from 'vitest'
import { chosenDictionary } from '../../src-core/analysis/dictionaries.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { useOf, useTraitsOf } from '../../src-core/evidence/context/uses.ts'
import { passageReader } from '../../src-core/words/words.ts'
import { fullerLabels } from '../../training/engine/labels.ts'
import { usesIn } from '../../training/engine/pivot-senses.ts'
import { scratch } from '../scratch.ts'

const { file } = scratch()
const [GARMENT, ROPE, VERB] = ['shroud%1:06:00::', 'shroud%1:06:01::', 'shroud%2:35:00::']

const sentence = (pictured, meant = []) => ({
  text: 'A shroud of mist.',
  figures: [{ kind: 'metaphor', grade: 1, topic: null, pivots: [{ start: 2, end: 8, pictured, meant }] }],
})

it('counts how often figures picture and mean each sense', () => {
  expect(Object.fromEntries(usesIn([sentence([GARMENT], [VERB]), sentence([GARMENT, ROPE])]))).toEqual({
    [GARMENT]: [2, 0],
    [ROPE]: [1, 0],
    [VERB]: [0, 1],
  })
})

it('sets a sense against the word’s most pictured, and against that of its own part of speech', () => {
  const senses = [GARMENT, ROPE, VERB].map(wordNet().sense)
  const [garment, rope, verb] = useTraitsOf(senses, [
    [9, 0],
    [0, 0],
    [1, 0],
  ])
  expect(garment.slice(0, 2)).toEqual([0, 0])
  expect(rope[0]).toBeLessThan(verb[0])
  expect(verb[0]).toBeLessThan(0)
  expect(verb[1]).toBe(0)
})

it('keeps a training pivot’s own labels out of its traits', () => {
  const labelled = sentence([GARMENT], [VERB])
  const passage = passageReader(wordNet())(labelled.text, { start: 0, end: labelled.text.length })
  const labels = (uses, pivots) => fullerLabels(uses, pivots)(passage, labelled)
  expect(labels(usesIn([labelled]), 'counted')).toEqual(labels(new Map(), 'new'))
  expect(labels(usesIn([labelled]), 'new')).not.toEqual(labels(new Map(), 'new'))
})

it('gives another dictionary’s sense the uses of the WordNet sense that it is like', async () => {
  const glossary = 'headword,pos,id,definition\nshroud,noun,1,a burial garment that a corpse is wrapped in'
  const [sense] = (await chosenDictionary({ dictionary: file('own.csv', glossary) })).senses('shroud')
  expect(useOf(new Map([[GARMENT, [7, 1]]]), sense)).toEqual([7, 1])
})
