import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { MOST_PASSAGE_WORDS, passagesIn } from '../../src-core/words/passages.ts'
import { tokensIn } from '../../src-core/words/tokens.ts'

const spans = (text) => passagesIn(text, { start: 0, end: text.length })
const cut = (text) => spans(text).map(({ start, end }) => text.slice(start, end))

it.each([
  [['Call me Ishmael.', 'Some years ago—never mind how long—I sailed.']],
  [['“Ahoy!” cried Mr. Starbuck.', '“Is it so?', 'It is.”']],
  [['Hark ye, lad! lip! heart! hip! all graze.']],
  [['The ribs and terrors in the whale,\nArched over me a dismal gloom.']],
])('cuts into %j', (sentences) => {
  expect(cut(sentences.join(' '))).toEqual(sentences)
})

it('cuts a very long sentence at its semicolons', () => {
  const clauses = cut(
    'whenever it is a damp, drizzly November in my soul and I pause before coffin warehouses; '
      .repeat(25)
      .trim(),
  )
  expect(clauses.length).toBeGreaterThan(3)
  expect(clauses.every((clause) => clause.startsWith('whenever') && clause.endsWith(';'))).toBe(true)
})

it('gets through long runs of stops and dashes', () => {
  const passages = cut(`The sea ${'.'.repeat(200_000)} rolled ${'-----\n'.repeat(50_000)} on. It is still.`)
  expect(passages.map((passage) => passage.match(/\w+/g).join(' '))).toEqual([
    'The sea rolled on',
    'It is still',
  ])
})

it('puts every word of any text in exactly one passage of bounded length', async () => {
  const parts = fc.constantFrom(
    'whale ',
    'Ahab',
    '. ',
    '! ',
    '—',
    '-',
    ' “',
    '” ',
    '🐋',
    'e\u0301',
    '\n',
    '’s',
    '; ',
    ' ',
    'Mr. ',
    '1851',
  )
  await fc.assert(
    fc.property(fc.array(parts, { maxLength: 1500, size: 'max' }), (pieces) => {
      const text = pieces.join('')
      const words = spans(text).map((passage) => tokensIn(text, passage))
      expect(words.flat()).toEqual(tokensIn(text, { start: 0, end: text.length }))
      expect(words.every(({ length }) => length > 0 && length <= MOST_PASSAGE_WORDS)).toBe(true)
    }),
    { seed: 1851, numRuns: 100 },
  )
})
