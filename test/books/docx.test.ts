import { Document, FootnoteReferenceRun, Header, HeadingLevel, Packer, Paragraph, TextRun } from 'docx'
import { expect, it } from 'vitest'
import { readBook } from '../../src-core/books/read-book.ts'
import { HOPE, italicsOf, paragraphsOf, titlesOf } from './reading.ts'

it('reads a DOCX with its headings, italics, verse and notes, and without its running head', async () => {
  const ship = [
    new TextRun('The '),
    new TextRun({ text: 'Pequod', italics: true }),
    new FootnoteReferenceRun(1),
  ]
  const document = new Document({
    title: 'Readings',
    creator: 'Several Hands',
    footnotes: { 1: { children: [new Paragraph('A ship of the old school.')] } },
    sections: [
      {
        headers: { default: new Header({ children: [new Paragraph('READINGS')] }) },
        children: [
          new Paragraph({ text: 'The Ship', heading: HeadingLevel.HEADING_1 }),
          new Paragraph({ children: [...ship, new TextRun(' sailed.')] }),
          new Paragraph({ text: 'Hope', heading: HeadingLevel.HEADING_1 }),
          new Paragraph({ children: HOPE.map((text, at) => new TextRun({ text, break: at > 0 ? 1 : 0 })) }),
        ],
      },
    ],
  })
  const book = await readBook('readings.docx', await Packer.toBuffer(document))
  expect(book).toMatchObject({ title: 'Readings', author: 'Several Hands' })
  expect(titlesOf(book)).toEqual(['The Ship', 'Hope'])
  expect(italicsOf(book)).toEqual(['Pequod'])
  expect(paragraphsOf(book)).toEqual([
    'heading: The Ship',
    'prose: The Pequod sailed.',
    'heading: Hope',
    `verse: ${HOPE.join('\n')}`,
    'prose: A ship of the old school.',
  ])
})
