import { describe, expect, it } from 'vitest'
import { analysable } from '../../src-core/analysis/open-book.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { bookFromText } from '../../src-core/books/read-book.ts'
import { ownSenses } from '../../src-core/words/morphology.ts'
import { read } from '../reading.ts'
import { FRENCH, LOOMINGS } from '../texts.ts'

const lemmasOf = (form) => [...new Set(ownSenses(wordNet(), form).map(({ lemma }) => lemma))]

it.each([
  ['goeth', 'go'],
  ['hast', 'have'],
  ['knowest', 'know'],
  ['sitteth', 'sit'],
  ["o'er", 'over'],
  ["whisper'd", 'whisper'],
  ["heav'n", 'heaven'],
  ['wharves', 'wharf'],
  ['gutted', 'gut'],
  ['readied', 'ready'],
  ["whale's", 'whale'],
  ['able', 'able'],
])('%s is a form of %s', (form, lemma) => {
  expect(lemmasOf(form)).toContain(lemma)
})

it.each([
  ['was', 'wa'],
  ['honest', 'hone'],
  ['hoped', 'hop'],
  ['he', 'he'],
])('%s is not the entry %s', (form, lemma) => {
  expect(lemmasOf(form)).not.toContain(lemma)
})

describe.each(['lesk', 'context'])('under %s', (method) => {
  it('words have exact offsets around dashes, quotes, emoji and italics', async () => {
    const { words, written } = await read(
      method,
      '🐋 “The sea—the _open_ sea--was Ahab’s;\nhis whale-ship lay o’er it.”',
    )
    expect(words.map(written).join(' ')).toBe('The sea the open sea was Ahab’s his whale ship lay o’er it')
  })

  it.each([
    ['They killed a sperm whale.', ['sperm', 'whale'], 'sperm whale'],
    ['At last he gave up the chase.', ['gave', 'up'], 'give up'],
    ['We sail to-morrow.', ['to', 'morrow'], 'tomorrow'],
    ['They lowered the whale-boats.', ['whale', 'boats'], 'whaleboat'],
  ])('the parts of an entry share its lemma and sense: %s', async (text, parts, lemma) => {
    const [first, second] = parts.map((await read(method, text)).word)
    expect([first.lemma, second.lemma]).toEqual([lemma, lemma])
    expect(first.sense).toBe(second.sense)
  })

  it('a part keeps its own best sense as its rival', async () => {
    expect((await read(method, 'They killed a sperm whale.')).word('whale').rival).toMatch(/^whale%/)
  })

  it('names, modals and unknown words have no sense, and do no harm', async () => {
    const { word } = await read(method, 'Then Queequeg would snarfle.')
    expect(['Queequeg', 'would', 'snarfle'].map((each) => word(each).sense)).toEqual([null, null, null])
    expect(word('Queequeg').pos).toBe('name')
  })
})

describe('a book', () => {
  const take = (text) => () => analysable(bookFromText('Book', text))

  it.each([
    FRENCH,
    'Все счастливые семьи похожи друг на друга.',
    '吾輩は猫である。',
    '12 34 56',
    'Als Gregor Samsa eines Morgens aus unruhigen Träumen erwachte, fand er sich in seinem Bett verwandelt.',
  ])('with no English is refused: %s', (text) => expect(take(text)).toThrow(/No English/))

  it.each(['pine cone', 'Call me Queequeg.', 'O, it is so!', `${FRENCH}\n\n${LOOMINGS}`])(
    'with some English is taken: %#',
    (text) => {
      expect(take(text)).not.toThrow()
    },
  )
})
