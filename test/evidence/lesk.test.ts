import { expect, it } from 'vitest'
import { concretenessOf } from '../../src-core/dictionary/concreteness.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { definitionOf } from '../../src-core/dictionary/dictionary.ts'
import { engineFor, read, spanIn, whole } from '../reading.ts'
import { paragraph, wholeChapters } from '../texts.ts'

const defined = (key) => definitionOf(wordNet(), key)

it('tells a pine cone from an ice cream cone', async () => {
  const { word } = await read('lesk', 'pine cone')
  expect(defined(word('pine').sense)).toMatch(/coniferous tree/)
  expect(defined(word('cone').sense)).toMatch(/ovule- or spore-bearing/)
  expect((await read('lesk', 'a cone')).word('cone').sense).not.toBe(word('cone').sense)
})

it('does not take coral reefs for sails', async () => {
  const { sense, rival } = (await read('lesk', paragraph(1, 'There now is your insular'))).word('reefs')
  expect(defined(sense)).toMatch(/coral/)
  expect(defined(rival)).toMatch(/ridge of rock or coral/)
})

it('lets a tag weigh a sense, and never rule one out', async () => {
  expect((await read('lesk', 'She sat on the bank.')).word('bank').pos).toBe('noun')
  const [{ words }] = await (await engineFor('lesk')).inspect(whole('She sat on the bank.'))
  expect(new Set(words[4].senses.map(({ pos }) => pos))).toEqual(new Set(['noun', 'verb']))
})

it('settles the other words again around a pin', async () => {
  const pin = { ...spanIn('pine cone', 'pine'), reading: 'ordinary', sense: 'pine%2:37:00::' }
  const { word } = await read('lesk', 'pine cone', [pin])
  expect(word('pine').sense).toBe(pin.sense)
  expect(defined(word('cone').sense)).not.toMatch(/ovule/)
})

it('frees a part from its entry when the part is pinned', async () => {
  const text = 'a sperm whale'
  const { word } = await read('lesk', text, [
    { ...spanIn(text, 'whale'), reading: 'ordinary', sense: 'whale%1:05:00::' },
  ])
  expect([word('sperm').lemma, word('whale').lemma]).toEqual(['sperm', 'whale'])
})

it('makes a candidate of two kept readings, the more concrete as pictured', async () => {
  const { candidates, passages } = await read('lesk', wholeChapters(1))
  expect(candidates.length).toBeGreaterThan(3)
  for (const { pivots, passage, readings } of candidates) {
    const concreteness = (side) =>
      pivots.reduce(
        (sum, pivot) => sum + concretenessOf(wordNet().file(wordNet().sense(pivot[side]).synset)),
        0,
      )
    const kept = passages
      .find(({ start }) => start === passage.start)
      .groups.flatMap((group) => group.readings.flatMap(({ senses }) => senses))
    expect(kept).toEqual(expect.arrayContaining(pivots.flatMap(({ pictured, meant }) => [pictured, meant])))
    expect(concreteness('pictured')).toBeGreaterThanOrEqual(concreteness('meant'))
    expect(
      readings.pictured.support.every(({ start, end }) => passage.start <= start && end <= passage.end),
    ).toBe(true)
  }
  expect(
    candidates.some(({ readings }) => readings.pictured.support.length + readings.meant.support.length > 0),
  ).toBe(true)
})
