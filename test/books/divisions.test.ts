import { describe, expect, it } from 'vitest'
import { bookFromText } from '../../src-core/books/read-book.ts'
import { HOPE, LOOMINGS, paragraphsOf, titlesOf, wrap } from './reading.ts'

const book = (...paragraphs: string[]) => bookFromText('Sample', paragraphs.join('\n\n'))
const stanza = HOPE.join('\n')

describe('divisions', () => {
  it.each([
    [['Etymology', 'Extracts', 'CHAPTER 1. Loomings.', 'CHAPTER 2. The Carpet-Bag.', 'Epilogue']],
    [['Letter 1', 'Letter 2', 'Chapter 1']],
    [['Chapter Twenty', 'Chapter Twenty-One', 'CHAPTER THE FIRST']],
    [['CHAPTER I. In which a wager is laid', 'CHAPTER II. In which it is lost']],
    [['1', '2', '3']],
    [['I. A SCANDAL IN BOHEMIA', 'II. THE RED-HEADED LEAGUE']],
  ])('open at %j', (titles) => {
    expect(titlesOf(book(...titles.flatMap((title) => [title, LOOMINGS])))).toEqual(titles)
  })

  it('are one, named as the book, where there are no headings', () => {
    expect(titlesOf(book(LOOMINGS, LOOMINGS))).toEqual(['Sample'])
  })

  it('give text before the first heading a place of its own', () => {
    expect(titlesOf(book(stanza, 'Chapter 1', LOOMINGS))).toEqual(['Front matter', 'Chapter 1'])
  })

  it('name the part that holds them', () => {
    const parts = ['BOOK ONE', 'FIRST EPILOGUE'].flatMap((part) => [
      part,
      'CHAPTER I',
      LOOMINGS,
      'CHAPTER II',
      LOOMINGS,
    ])
    expect(titlesOf(book(...parts))).toEqual([
      'BOOK ONE, CHAPTER I',
      'BOOK ONE, CHAPTER II',
      'FIRST EPILOGUE, CHAPTER I',
      'FIRST EPILOGUE, CHAPTER II',
    ])
  })

  it('take a title from the line under the number', () => {
    const titles = titlesOf(
      book('CHAPTER I.\nDown the Rabbit-Hole', LOOMINGS, 'CHAPTER II', 'THE POOL', LOOMINGS),
    )
    expect(titles).toEqual(['CHAPTER I. Down the Rabbit-Hole', 'CHAPTER II. THE POOL'])
  })

  it('are the poems of a collection', () => {
    const titles = titlesOf(book('I. LIFE.', 'I.', 'HOPE.', stanza, 'II.', stanza, 'II. LOVE.', 'I.', stanza))
    expect(titles).toEqual(['I. LIFE, I. HOPE.', 'I. LIFE, II.', 'II. LOVE, I.'])
  })

  it('are titles that wide spaces set off, where nothing is numbered', () => {
    const titles = titlesOf(book('THE LAMB', stanza, stanza, '\n\nThe Sick Rose', stanza, stanza))
    expect(titles).toEqual(['THE LAMB', 'The Sick Rose'])
  })

  it('are found with no blank lines around them', () => {
    const lines = ['Chapter 1', ...wrap(LOOMINGS, 70), 'Chapter 2', ...wrap(LOOMINGS, 70)]
    expect(titlesOf(book(lines.join('\n')))).toEqual(['Chapter 1', 'Chapter 2'])
  })

  it('do not open where a wrapped line happens to read like a heading', () => {
    const text = 'All this, and a good deal more besides, the reader will find set out in\nChapter 32.'
    expect(titlesOf(book(text, LOOMINGS))).toEqual(['Sample'])
  })
})

describe('a table of contents', () => {
  const entries = ['CHAPTER 1. Loomings.', 'CHAPTER 2. The Carpet-Bag.', 'CHAPTER 3. The Spouter-Inn.']
  const body = entries.flatMap((title) => [title, LOOMINGS])

  it.each([
    ['with a caption', ['CONTENTS', ...entries]],
    ['without one', entries],
    ['with no blank lines', ['Contents', entries.join('\n')]],
    [
      'with page numbers',
      ['Contents', 'I. Loomings . . . 1\nII. The Carpet-Bag . . . 9\nIII. The Inn . . . 14'],
    ],
  ])('is apparatus and makes no chapters: %s', (_, table) => {
    const read = book(...table, ...body)
    expect(titlesOf(read)).toEqual(entries)
    expect(paragraphsOf(read).slice(0, 2)).toEqual([
      `apparatus: ${table.join('\n')}`,
      `heading: ${entries[0]}`,
    ])
  })

  it('shows which plain lines are titles', () => {
    const read = book('Contents', 'The Sisters\nAraby', 'THE SISTERS', LOOMINGS, 'ARABY', LOOMINGS)
    expect(titlesOf(read)).toEqual(['THE SISTERS', 'ARABY'])
  })

  it('does not take in an epigraph that follows it', () => {
    expect(paragraphsOf(book('CONTENTS', ...entries, stanza, ...body))).toContain(`verse: ${stanza}`)
  })
})
