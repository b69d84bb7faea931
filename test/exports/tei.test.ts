import * as fc from 'fast-check'
import { XMLValidator } from 'fast-xml-parser'
import { DomUtils, parseDocument } from 'htmlparser2'
import { describe, expect, it } from 'vitest'
import type { Report } from '../../src-core/exports/report.ts'
import { anyAnnotatedText, book, exported, figureAt, loom, november, SEEDED, spanOf } from './fixtures.ts'

async function elementsOf(tag: string, changes: Partial<Report> = {}): Promise<Record<string, string>[]> {
  const xml = await exported('tei', changes)
  expect(XMLValidator.validate(xml)).toBe(true)
  const [text] = DomUtils.getElementsByTagName('text', parseDocument(xml, { xmlMode: true }))
  return DomUtils.getElementsByTagName(tag, text).map((found) => ({
    ...found.attribs,
    text: DomUtils.textContent(found),
  }))
}

describe('TEI', () => {
  it('marks figures and their signals as the VU Amsterdam corpus does, and no rejected figure or plain note', async () => {
    const segs = await elementsOf('seg')
    expect(segs).toMatchObject([
      { text: 'November', function: 'mrw', type: 'met', subtype: 'WIDLII', cert: 'low' },
      { text: 'as', function: 'mFlag', type: 'phrase' },
      { text: 'if', function: 'mFlag', corresp: `#${segs[1]['xml:id']}` },
      { text: 'Loom', function: 'mrw', type: 'lit', resp: '#scholar' },
      { text: 'shuttle', function: 'mrw', type: 'lit' },
    ])
  })

  it('joins the words of one unit, and marks implicit metaphor and personification', async () => {
    const unit = figureAt(
      book.text,
      spanOf(book.text, 'driving off'),
      { status: 'open' },
      { relation: 'implicit', personification: true },
    )
    const segs = await elementsOf('seg', { annotations: [unit] })
    expect(segs).toMatchObject([
      { type: 'impl', subtype: 'PP', resp: '#machine' },
      { corresp: `#${segs[0]['xml:id']}` },
    ])
  })

  it('gives a word in two figures the accepted one’s mark, and points to both notes', async () => {
    const annotations = [november, { ...november, id: 'twin', status: 'accepted' as const }]
    expect(await elementsOf('seg', { annotations })).toEqual([expect.not.objectContaining({ cert: 'low' })])
    expect(await elementsOf('w', { annotations })).toContainEqual({
      text: 'November',
      lemma: 'november',
      ana: '#note2 #note1',
    })
  })

  it('has a note for every annotation, rejected and unplaced ones too, that says who set each detail', async () => {
    expect(await elementsOf('note')).toMatchObject([
      { type: 'accepted' },
      { type: 'unsure' },
      { type: 'rejected' },
      { type: 'note' },
      { subtype: 'unplaced', text: expect.stringContaining('inert, soiled fish') },
    ])
    expect(await elementsOf('item')).toContainEqual({ text: 'time', resp: '#machine', cert: 'low' })
  })

  it('holds only the annotated paragraphs, under their own numbers, unless the whole book is asked for', async () => {
    expect(await elementsOf('p', { annotations: [november] })).toMatchObject([{ n: '2' }])
    expect(await elementsOf('p', { annotations: [], wholeBook: true })).toHaveLength(4)
    expect(await elementsOf('p', { annotations: [] })).toEqual([{ text: '' }])
  })

  it('states its source and what made it in the header', async () => {
    const [header] = (await exported('tei')).split('</teiHeader>')
    expect(header).toMatch(
      /<titleStmt>[^]*<publicationStmt>[^]*<sourceDesc>[^]*Harper, 1851[^]*WordNet 3\.0.*encoder-1a2b/,
    )
  })

  it('keeps markup as text, and replaces what XML cannot hold', async () => {
    const items = await elementsOf('item', { annotations: [{ ...loom, note: '</item> & ]]> \u0001\ud83d' }] })
    expect(items).toContainEqual({ text: '</item> & ]]> ��', resp: '#scholar' })
  })

  it('is well formed and has exactly the text, for any text', async () => {
    await fc.assert(
      fc.property(anyAnnotatedText, async (report) => {
        const paragraphs = await elementsOf('p', { ...report, wholeBook: true })
        const texts = report.book.paragraphs.map(({ start, end }) => report.book.text.slice(start, end))
        expect(paragraphs.map(({ text }) => text).filter(Boolean)).toEqual(texts)
      }),
      SEEDED,
    )
  })
})
