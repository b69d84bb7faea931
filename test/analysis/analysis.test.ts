import { expect, it } from 'vitest'
import { inLanes } from '../../src-core/analysis/lanes.ts'
import { packWords, unpackWords } from '../../src-core/analysis/packed-words.ts'
import { sectionsOf } from '../../src-core/analysis/sections.ts'
import { isAnalysed } from '../../src-core/books/book.ts'
import { bookFromText } from '../../src-core/books/read-book.ts'
import { spanOf } from '../../src-core/span.ts'
import { read } from '../reading.ts'
import { LOOMINGS, wholeChapters } from '../texts.ts'

it('sections hold each analysed paragraph once, in order', () => {
  const book = bookFromText('Moby Dick', wholeChapters(1, 2, 3))
  const sections = sectionsOf(book)
  expect(sections.length).toBeGreaterThan(5)
  expect(sections.flatMap(({ paragraphs }) => paragraphs)).toEqual(
    book.paragraphs.filter(isAnalysed).map(spanOf),
  )
})

it.each(['The whale rose again. ', 'and the whale rose '])(
  'an endless paragraph is shared among sections, and loses no word: %s',
  (words) => {
    const book = bookFromText('Endless', words.repeat(5000))
    const pieces = sectionsOf(book).flatMap(({ paragraphs }) =>
      paragraphs.map(({ start, end }) => book.text.slice(start, end)),
    )
    expect(pieces.length).toBeGreaterThan(10)
    expect(pieces.join(' ')).toBe(book.text)
  },
)

it.each(['lesk', 'context'])('words come back whole from their columns under %s', async (method) => {
  const { words } = await read(method, LOOMINGS.slice(0, 800))
  expect(unpackWords(packWords(words))).toEqual(words)
})

it('a failure in one lane stops the others, and is passed on', async () => {
  const waiting = [1, 2, 3, 4, 5, 6]
  const work = async (item) => (item === 2 ? Promise.reject(new Error('stove boat')) : undefined)
  await expect(inLanes(2, () => waiting.shift(), work)).rejects.toThrow('stove boat')
  expect(waiting.length).toBeGreaterThan(1)
})
