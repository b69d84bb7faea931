import { describe, expect, it } from 'vitest'
import { bookFromText } from '../../src-core/books/read-book.ts'
import { citationOf, withCitation } from '../../src-core/exports/citation.ts'
import { book, spanOf } from './fixtures.ts'

const cite = (words: string): string => citationOf(book, spanOf(book.text, words))

describe('a citation', () => {
  it('gives author, title, edition, chapter, paragraph within the chapter, and page', () => {
    expect(cite('shuttle')).toBe(
      'Herman Melville, Moby Dick (Harper, 1851), CHAPTER 2. The Mat-Maker, para. 1, p. 237.',
    )
  })

  it('gives ranges for a passage that runs over paragraphs and pages', () => {
    expect(
      cite('world.\n\nIt is a way I have of driving off the spleen. Whenever it is a damp, drizzly'),
    ).toContain('paras. 1–2, pp. 1–2.')
  })

  it('names both chapters of a passage that runs from one into the next', () => {
    expect(cite('I can.\n\nCHAPTER 2')).toContain(
      'Loomings, para. 2, to CHAPTER 2. The Mat-Maker, pp. 2–237.',
    )
  })

  it('gives no paragraph for a heading', () => {
    expect(cite('Loomings')).toMatch(/Loomings, p\. 1\.$/)
  })

  it('leaves out what the source does not have', () => {
    const pasted = bookFromText('Hope', 'Hope is the thing with feathers that perches in the soul.')
    expect(citationOf(pasted, { start: 0, end: 4 })).toBe('Hope, para. 1.')
  })
})

describe('a passage copied with its citation', () => {
  it('is quoted, with a slash between lines of verse', () => {
    const span = spanOf(book.text, 'the whale,\nArched over me')
    expect(withCitation(book, span)).toBe(`“the whale, / Arched over me”\n${citationOf(book, span)}`)
  })

  it('has no doubled quotation marks', () => {
    const speech = bookFromText('Speech', '“There she blows!” he cried.')
    expect(withCitation(speech, { start: 0, end: 18 })).toMatch(/^“There she blows!”\n/)
    expect(withCitation(speech, { start: 0, end: 28 })).toMatch(/^“‘There she blows!’ he cried.”\n/)
  })
})
