import { describe, expect, it } from 'vitest'
import { bookFromText } from '../../src-core/books/read-book.ts'
import { HOPE, italicsOf, LOOMINGS, paragraphsOf, wrap } from './reading.ts'

const read = (text: string) => paragraphsOf(bookFromText('Sample', text))

describe('prose', () => {
  it.each([30, 40, 60, 72, 80, 120])('is unwrapped from %i columns', (width) => {
    expect(read(wrap(LOOMINGS, width).join('\n'))).toEqual([`prose: ${LOOMINGS}`])
  })

  it.each(['whale-', 'whale—', 'whale--'])('joins a line that ends in %s with no space', (end) => {
    const start = 'It was in the grey of the morning that we first raised, far off, a'
    expect(read(`${start} ${end}\nship under sail.`)).toEqual([`prose: ${start} ${end}ship under sail.`])
  })

  it('mends a split word that the book spells whole elsewhere', () => {
    const text = 'The leviathan rose, and all the long afternoon we watched the levi-\nathan blow.'
    expect(read(text)[0]).toMatch(/the leviathan blow\.$/)
  })

  it('gives a paragraph a line where there are no blank lines', () => {
    const lines = [LOOMINGS, '“Aye,” said he.', 'No more', LOOMINGS]
    expect(read(lines.join('\n'))).toEqual(lines.map((line) => `prose: ${line}`))
  })

  it('finds wrapped paragraphs by their indents', () => {
    const paragraph = `   ${wrap(LOOMINGS, 70).join('\n')}`
    expect(read(`${paragraph}\n${paragraph}`)).toEqual([`prose: ${LOOMINGS}`, `prose: ${LOOMINGS}`])
  })
})

describe('verse', () => {
  it.each([[HOPE], [HOPE.map((line) => line.toLowerCase())]])('keeps its lines', (lines) => {
    expect(read(lines.join('\n  '))).toEqual([`verse: ${lines.join('\n')}`])
  })

  it('keeps long lines that end in stops', () => {
    const couplet =
      'Comrades, leave me here a little, while as yet ’t is early morn:\n' +
      'Leave me here, and when you want me, sound upon the bugle-horn.'
    expect(read(couplet)).toEqual([`verse: ${couplet}`])
  })

  it('keeps its lines in a play, while prose speeches are unwrapped', () => {
    const verse =
      'ROMEO.\nBut soft, what light through yonder window breaks?\nIt is the east, and Juliet is the sun!'
    const prose =
      'GREGORY.\nTo move is to stir; and to be valiant is to stand: therefore, if thou\nart moved, thou runn’st away.'
    expect(read(`${verse}\n\n${prose}`)).toEqual([`verse: ${verse}`, `prose: ${prose.replaceAll('\n', ' ')}`])
  })
})

describe('an author’s short lines', () => {
  const lines = [
    'Part of me is the sea',
    'THE NIGHT IS A BLACK HORSE',
    'the fog comes',
    'Book me a passage to the moon.',
    'Chapter 3 was a desert.',
    'Chapter one: the sea was a wolf.',
    'PART ONE OF MY LIFE WAS A STORM',
    'Letter I never sent',
    'I.',
    '1851',
    'Introduction is a door.',
    'Love Is A Rose',
    'the fog comes',
    'Contents',
    'Epilogue',
  ]

  it('stay prose, unchanged', () => {
    expect(read(lines.join('\n\n'))).toEqual(lines.map((line) => `prose: ${line}`))
  })

  it.each([...new Set(lines), 'CHAPTER 1', '* * *'])(
    'make one paragraph of a file that is only "%s"',
    (line) => {
      expect(read(`${line}\n`)).toEqual([`prose: ${line}`])
    },
  )
})

describe('underscores', () => {
  it('become italics', () => {
    const book = bookFromText('Sample', '“_You_ saw the _Town Ho’s_ boat?” An _un_kind word, on the 1_st_.')
    expect(book.text).toBe('“You saw the Town Ho’s boat?” An unkind word, on the 1st.')
    expect(italicsOf(book)).toEqual(['You', 'Town Ho’s', 'un', 'st'])
  })

  it('stay in names and blanks', () => {
    const text = 'Mr. ____ of B____ wrote snake_case_name and a_b, _ and __init__.'
    expect(bookFromText('Sample', text)).toMatchObject({ text, italics: [] })
  })
})

describe('the way a text was saved', () => {
  const clean = `${wrap(LOOMINGS, 70).join('\n')}\n\n“A fine café—first-rate,” said he.`

  it.each([
    ['a byte order mark', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['decomposed accents', clean.normalize('NFD')],
    ['ligatures', clean.replaceAll('fi', 'ﬁ')],
    ['soft hyphens', clean.replaceAll('ing', '\u00ading')],
    ['trailing spaces', clean.replaceAll('\n', ' \t\n')],
  ])('makes no difference: %s', (_, text) => {
    expect(bookFromText('Sample', text)).toEqual(bookFromText('Sample', clean))
  })
})

describe('a Project Gutenberg text', () => {
  const book = bookFromText(
    '2701',
    [
      'The Project Gutenberg EBook of Moby Dick',
      'Title: Moby Dick;\n       or The Whale',
      'Author: Herman Melville',
      'Release Date: December 25, 2008 [EBook #2701]',
      '*** START OF THIS PROJECT GUTENBERG EBOOK MOBY DICK;\nOR THE WHALE ***',
      'Produced by Anonymous Volunteers',
      'MOBY-DICK',
      'By Herman Melville',
      LOOMINGS,
      'End of Project Gutenberg’s Moby Dick',
      '*** END OF THIS PROJECT GUTENBERG EBOOK MOBY DICK ***',
      'Updated editions will replace the previous one.',
    ].join('\n\n'),
  )

  it('loses its header and licence', () => {
    expect(paragraphsOf(book)).toEqual(['apparatus: MOBY-DICK\nBy Herman Melville', `prose: ${LOOMINGS}`])
  })

  it('keeps the title, author and edition from its header', () => {
    expect(book).toMatchObject({
      title: 'Moby Dick; or The Whale',
      author: 'Herman Melville',
      edition: 'Project Gutenberg eBook #2701',
    })
  })
})
