import { expect, it } from 'vitest'
import { put } from '../../src-core/work/library.ts'
import { merged } from '../../src-core/work/merging.ts'

const key = { book: 'moby', id: 'one' }
const stored = (table, incoming, here) =>
  merged(put(table, { ...key, ...incoming }), () => here && { ...key, ...here }).map(({ record }) => record)

it('adds what is not here, and leaves what is', () => {
  expect(stored('books', { title: 'The Whale' })).toMatchObject([{ title: 'The Whale' }])
  expect(stored('books', { title: 'The Whale' }, { title: 'Moby Dick' })).toEqual([])
})

it('keeps the later of two annotations', () => {
  const [early, late] = [{ modified: '2027-01-01T00:00:00Z' }, { modified: '2027-01-02T00:00:00Z' }]
  expect(stored('annotations', late, early)).toMatchObject([late])
  expect(stored('annotations', early, late)).toEqual([])
})

it('gives a collection the passages and memos of both, once', () => {
  const theirs = { members: ['b', 'c'], memo: 'Fate.' }
  const [joined] = stored('collections', theirs, { members: ['a', 'b'], memo: 'Looms.' })
  expect(joined).toMatchObject({ members: ['a', 'b', 'c'], memo: 'Looms.\n\nFate.' })
  expect(stored('collections', theirs, joined)).toEqual([])
})
