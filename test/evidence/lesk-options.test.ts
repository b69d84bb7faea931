import { expect, it } from 'vitest'
import { matchesInWords } from '../../src-core/analysis/inspect.ts'
import { replayed } from '../../src-core/analysis/replay.ts'
import { PLAIN_OVERLAP } from '../../src-core/evidence/lesk-options.ts'
import { ORDERS } from '../../src-core/settling/settle.ts'
import { engineFor, read, whole } from '../reading.ts'
import { scratch } from '../scratch.ts'
import { wholeChapters } from '../texts.ts'

const dictionary = scratch().file(
  'lesk.csv',
  `headword,pos,id,definition
pine,noun,sorrow,lasting sorrow
pine,noun,tree,"evergreen tree, a tall tree"
cone,noun,solid,pointed solid
cone,noun,fruit,fruit of an evergreen tree
cone,noun,long,"fruit of an evergreen tree that has scales, seeds, resin, bracts and a stalk"
pine marten,noun,marten,weasel that climbs a tree
larch,noun,larch,"evergreen with flat needles, soft timber, smooth skin and level boughs"
stoat,noun,stoat,a weasel`,
)

async function row(text, key, lesk = {}, settling = 'search') {
  const engine = await engineFor({
    method: 'lesk',
    dictionary,
    lesk: { ...PLAIN_OVERLAP, ...lesk },
    settling,
  })
  const [{ words }] = await engine.inspect(whole(text))
  const found = words.flatMap(({ senses }) => senses).find((sense) => sense.key.endsWith(key))
  return { ...found, ...matchesInWords(found.matches) }
}

it('counts a repeated word each time, or once', async () => {
  expect((await row('pine cone', ':fruit')).words).toBe('evergreen(1) tree(1)')
  expect((await row('pine cone', ':fruit', { counted: true })).words).toBe('tree(2) evergreen(1)')
})

it('looks no further than its window, and less far by distance', async () => {
  const text = 'pine glue zinc cone'
  expect((await row(text, ':fruit', { window: 2 })).count).toBe(0)
  expect((await row(text, ':fruit', { window: 3 })).count).toBe(2)
  const chance = async (text, distance) => (await row(text, ':fruit', { distance })).chance
  expect(await chance(text, false)).toBe(await chance('pine cone', false))
  expect(await chance(text, true)).toBeLessThan(await chance('pine cone', true))
})

it('weighs a long entry’s matches less only when asked', async () => {
  const lead = async (length) =>
    (await row('larch cone', ':fruit', { length })).chance -
    (await row('larch cone', ':long', { length })).chance
  expect(await lead(false)).toBe(0)
  expect(await lead(true)).toBeGreaterThan(0)
})

it('files a compound under the sense that it shares most with', async () => {
  expect((await row('stoat in a pine', ':tree')).count).toBe(0)
  expect(await row('stoat in a pine', ':tree', { compounds: true })).toMatchObject({
    chosen: true,
    words: 'weasel(1)',
  })
})

it('takes in examples when asked', async () => {
  const key = 'bank%1:17:01::'
  expect((await row('canoe on the bank', key)).words).toBe('')
  expect((await row('canoe on the bank', key, { examples: true })).words).toContain('canoe(1)')
})

it('with no settling, compares a sense with all of the other word’s', async () => {
  expect((await row('pine cone', ':tree', {}, 'none')).words).toBe('evergreen(2) tree(2)')
})

it.each(ORDERS)('gives the reading that settling %s reaches, and replays its steps', async (order) => {
  const text = wholeChapters(1)
  const { words, passages } = await read({ method: 'lesk', settling: order }, text)
  const disputed = passages.filter(({ ordersAgree }) => !ordersAgree)
  expect(disputed.length).toBeGreaterThan(0)
  for (const { words: starts, readings } of disputed.flatMap(({ groups }) => groups)) {
    const given = starts.map((start) => words.find((word) => word.start === start).sense)
    expect(given).toEqual(readings.find(({ orders }) => orders.includes(order)).senses)
  }

  const passage = text.slice(disputed[0].start, disputed[0].end)
  const inspected = await (await engineFor('lesk')).inspect(whole(passage))
  const fixedAfter = (count) =>
    replayed(passage, inspected, order, count).words.filter(({ turn }) => turn > 0)
  expect([fixedAfter(0).length, fixedAfter(2).length]).toEqual([0, 2])
  expect(fixedAfter(Infinity).some(({ disputed }) => disputed)).toBe(true)
})
