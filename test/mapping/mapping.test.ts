import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { matchingWeights, openMapper } from '../../src-core/analysis/open-mapper.ts'
import { MAPPING_METHODS } from '../../src-core/mapping/links.ts'
import { matched } from '../../src-core/mapping/matching.ts'
import { scratch } from '../scratch.ts'

const { file } = scratch()
const tsv = (name, rows) =>
  file(name, ['headword\tpos\tid\tdefinition', ...rows.map((row) => row.join('\t'))].join('\n'))
const from = tsv('learner.tsv', [
  ['ash', 'noun', 'tree', 'a forest tree with grey bark and winged seeds'],
  ['ash', 'noun', 'powder', 'the powder that remains after something has burnt'],
  ['ash', 'verb', 'burn', 'to burn to a powder'],
  ['cape', 'noun', 'land', 'a high point of land going out into the sea'],
  ['gam', 'noun', 'visit', 'a visit between ships'],
])
const to = tsv('college.tsv', [
  ['Ash', 'noun', 'residue', 'the grey residue left when matter is burnt'],
  ['Ash', 'noun', 'fraxinus', 'any tree of the genus Fraxinus, with winged seeds'],
  ['Ash', 'noun', 'letter', 'a letter of the Old English alphabet'],
  ['cape', 'noun', 'cloak', 'a sleeveless garment worn over the shoulders'],
  ['cape', 'noun', 'headland', 'a headland or promontory'],
])
const linked = async (method, headwords) =>
  (await (await openMapper({ from, to, method })).map(headwords)).map((link) => `${link.from} ${link.to}`)

it.each(MAPPING_METHODS)(
  '%s links like senses, and none across parts of speech or to a missing word',
  async (method) => {
    expect(await linked(method, ['ash', 'gam'])).toEqual(['tree fraxinus', 'powder residue'])
  },
)

it.each(['encoder', 'network'])('%s links two definitions with no word in common', async (method) => {
  expect(await linked(method, ['cape'])).toEqual(['land headland'])
})

describe('matching', () => {
  const weights = matchingWeights('encoder')
  const match = (cosines) =>
    matched(
      cosines.map((_, a) => `a${a}`),
      cosines[0].map((_, b) => `b${b}`),
      cosines.map((row) => row.map((cosine) => [cosine, 0])),
      weights,
    )
  const relations = (cosines) => match(cosines).map(({ from, relation, to }) => `${from} ${relation} ${to}`)

  it('gives one to many, many to one, and to none', () => {
    expect(relations([[0.85, 0.8, 0.1]])).toEqual([
      expect.stringMatching(/a0 (exact|broader) b0/),
      'a0 broader b1',
    ])
    expect(relations([[0.85], [0.8], [0.1]])).toEqual([
      expect.stringMatching(/a0 (exact|narrower) b0/),
      'a1 narrower b0',
    ])
    expect(relations([[0.05, 0.1]])).toEqual([])
  })

  it('scores by chances, lists a sense’s best link first, and calls no second best exact', async () => {
    const cosines = fc
      .integer({ min: 1, max: 6 })
      .chain((width) =>
        fc.array(
          fc.array(fc.double({ min: -0.2, max: 1, noNaN: true }), { minLength: width, maxLength: width }),
          { minLength: 1, maxLength: 6 },
        ),
      )
    const holds = (table) => {
      const links = match(table)
      for (const { from, score, relation } of links) {
        const best = links.find((link) => link.from === from).score
        expect(score >= 0 && score <= best && best <= 1).toBe(true)
        if (relation === 'exact') expect(score).toBe(best)
      }
    }
    await fc.assert(fc.property(cosines, holds), { seed: 1990 })
  })
})
