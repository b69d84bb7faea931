import { expect, it } from 'vitest'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { definitionOf, headwordOf } from '../../src-core/dictionary/dictionary.ts'
import { relatedWords } from '../../src-core/dictionary/related.ts'

it('holds all of WordNet 3.0, by sense key', () => {
  expect(wordNet().synsetCount).toBe(117_659)
  expect(definitionOf(wordNet(), 'pine%1:20:00::')).toBe('a coniferous tree')
  expect(wordNet().sense("bull's_eye%1:04:00::")?.lemma).toBe("bull's eye")
  expect(wordNet().sense('pine%9:99:99::')).toBeUndefined()
})

it('lists senses in the dictionary’s order, with their counts', () => {
  const [first, second] = wordNet().senses('bank')
  expect([first.key, second.key]).toEqual(['bank%1:17:01::', 'bank%1:14:00::'])
  expect(first.count).toBeGreaterThan(second.count)
})

it('keeps examples apart from definitions', () => {
  const { definition, examples } = wordNet().synset(wordNet().sense('bank%1:17:01::').synset)
  expect(definition).toBe('sloping land (especially the slope beside a body of water)')
  expect(examples).toHaveLength(2)
})

it('files a word under its plain spelling', () => {
  expect(['Phœnix', 'naïve', 'man-of-war', 'ﬁsh'].map(headwordOf)).toEqual([
    'phoenix',
    'naive',
    'man of war',
    'fish',
  ])
})

it('relates a loom to its parts', () => {
  expect(relatedWords(wordNet(), ['loom']).slice(0, 80)).toEqual(
    expect.arrayContaining(['warp', 'woof', 'shuttle']),
  )
})
