import { PDFDocument, StandardFonts } from 'pdf-lib'
import { describe, expect, it } from 'vitest'
import { readBook } from '../../src-core/books/read-book.ts'
import { HOPE, italicsOf, LOOMINGS, pagesOf, paragraphsOf, titlesOf, wrap } from './reading.ts'

/** A line that starts with # is set large, one with > is indented, and one with * is in italics. */
async function pdf(pages: string[][], firstFolio?: number): Promise<Uint8Array> {
  const document = await PDFDocument.create()
  const roman = await document.embedFont(StandardFonts.TimesRoman)
  const italic = await document.embedFont(StandardFonts.TimesRomanItalic)
  pages.forEach((lines, number) => {
    const page = document.addPage([420, 600])
    if (firstFolio !== undefined) {
      page.drawText('THE WHALE', { x: 180, y: 570, size: 9, font: roman })
      page.drawText(String(firstFolio + number), { x: 200, y: 30, size: 9, font: roman })
    }
    lines.forEach((line, at) => {
      const [x, size, font] = [
        line[0] === '>' ? 66 : 50,
        line[0] === '#' ? 16 : 11,
        line[0] === '*' ? italic : roman,
      ]
      page.drawText(line.replace(/^[#>*]/, ''), { x, y: 530 - at * 14, size, font })
    })
  })
  return document.save()
}

const lines = wrap(`>${LOOMINGS}`, 65)

describe('a PDF', () => {
  it('is rebuilt into paragraphs across pages, without running heads or page numbers', async () => {
    const pages = [
      ['#Loomings', '', ...lines, ...lines.slice(0, 2)],
      [...lines.slice(2), '', ...HOPE.map((line) => `*${line}`)],
      ['#The Carpet-Bag', '', ...lines],
    ]
    const book = await readBook('whale.pdf', await pdf(pages, 21))
    expect(paragraphsOf(book)).toEqual([
      'heading: Loomings',
      `prose: ${LOOMINGS}`,
      `prose: ${LOOMINGS}`,
      `verse: ${HOPE.join('\n')}`,
      'heading: The Carpet-Bag',
      `prose: ${LOOMINGS}`,
    ])
    expect(titlesOf(book)).toEqual(['Loomings', 'The Carpet-Bag'])
    expect(pagesOf(book)).toEqual(['21: Loomings', `22: ${lines[2].split(' ')[0]}`, '23: The'])
    expect(italicsOf(book)).toEqual([HOPE.join('\n')])
  })

  it('keeps chapter headings that stand where a running head would', async () => {
    const pages = [1, 2, 3].map((number) => [`Chapter ${number}`, '', ...lines])
    expect(titlesOf(await readBook('whale.pdf', await pdf(pages)))).toEqual([
      'Chapter 1',
      'Chapter 2',
      'Chapter 3',
    ])
  })

  it('keeps pages of one sentence each', async () => {
    const sentences = ['The sea is a wolf.', 'The sea is a wolf.', 'The ship is a lamb.']
    const book = await readBook('whale.pdf', await pdf(sentences.map((sentence) => [sentence])))
    expect(paragraphsOf(book)).toEqual(sentences.map((sentence) => `prose: ${sentence}`))
  })

  it('mends words that the typesetter split', async () => {
    const page = ['It is a way I have of driving off the spleen and regulating the cir-', 'culation.']
    expect((await readBook('whale.pdf', await pdf([page]))).text).toMatch(/the circulation\.$/)
  })

  it('is refused as a scan when its pages have no text but their numbers', async () => {
    await expect(readBook('scan.pdf', await pdf([[], [], []], 1))).rejects.toThrow(/no text layer.*scanned/)
  })

  it('is refused when cut short', async () => {
    await expect(readBook('whale.pdf', (await pdf([lines])).slice(0, 200))).rejects.toThrow(/truncated/)
  })
})
