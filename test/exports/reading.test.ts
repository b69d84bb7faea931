import * as fc from 'fast-check'
import { XMLValidator } from 'fast-xml-parser'
import { strFromU8, unzipSync } from 'fflate'
import { DomUtils, parseDocument } from 'htmlparser2'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import type { Report } from '../../src-core/exports/report.ts'
import { writeExport } from '../../src-core/exports/write-export.ts'
import {
  anyAnnotatedText,
  book,
  exported,
  figureAt,
  loom,
  november,
  reportOf,
  SEEDED,
  spanOf,
} from './fixtures.ts'

const markdown = new MarkdownIt({ html: true })

async function docxParts(changes: Partial<Report>): Promise<Record<string, string>> {
  const files = unzipSync(await writeExport('docx', reportOf(changes)))
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]))
}

const MARKUP = {
  html: (changes: Partial<Report>) => exported('html', changes),
  markdown: async (changes: Partial<Report>) => markdown.render(await exported('markdown', changes)),
  docx: async (changes: Partial<Report>) => {
    const parts = await docxParts(changes)
    return parts['word/document.xml'] + parts['word/footnotes.xml']
  },
}

function textsOf(markup: string, tag: string): string[] {
  return DomUtils.getElementsByTagName(tag, parseDocument(markup)).map(DomUtils.textContent)
}

function squeezed(text: string): string {
  return text.replace(/\s/g, '')
}

describe.each(['html', 'markdown', 'docx'] as const)('%s', (format) => {
  async function expectToSay(changes: Partial<Report>, phrases: string[]): Promise<void> {
    const said = squeezed(
      DomUtils.textContent(parseDocument(await MARKUP[format](changes), { xmlMode: format === 'docx' })),
    )
    for (const phrase of phrases) expect(said).toContain(squeezed(phrase))
  }

  it('gives each passage its context, place, readings, decision, note and tags', () =>
    expectToSay({}, [
      '1. Loom … shuttle (accepted)',
      'The Mat-Maker, para. 1, p. 237',
      'It seemed as if this were the Loom of Time',
      'November: the month before December',
      'November: a time of gloom',
      loom.note,
      'weaving; fate',
      'Threads, literal and figurative.',
    ]))

  it('says who set each detail', async () => {
    const colon = format === 'markdown' ? ':' : ''
    await expectToSay({}, [
      `Set by the scholar${colon} Subject: fate`,
      `Set by the machine${colon} Kind: simile`,
      `Machine’s guess${colon} Target field: time`,
    ])
  })

  it('does not repeat a reading as a meaning, but gives a meaning that the scholar wrote', () => {
    const details = {
      ...november.details,
      basic: 'November: the month before December',
      contextual: 'despair',
    }
    const annotations = [{ ...november, details, setByScholar: ['contextual' as const] }]
    return expectToSay({ annotations }, ['before December [machine]', 'Contextual meaning: despair'])
  })

  it('states what made it', () =>
    expectToSay({}, [
      '(analysed with 0.0.9)',
      'WordNet 3.0',
      'encoder-1a2b',
      'the collection “Weaving”',
      '2026-05-02',
    ]))

  it('says so when the book has not been analysed', () =>
    expectToSay({ made: null, annotations: [] }, ['by Twofold', 'has not been analysed']))

  it('gives the whole book with its notes, and then the unplaced annotations', () =>
    expectToSay({ wholeBook: true }, [
      'Call me Ishmael.',
      'deepening down to doom.',
      'Father Mapple’s hymn.',
      'Unplaced annotations',
      'inert, soiled fish',
    ]))

  it.each([false, true])('keeps what the scholar typed as text (whole book: %s)', async (wholeBook) => {
    const typed =
      '<script>a()</script> &amp; *b* [c](d) ![e](f) `g` ]]> \\\n\n# h\n- i\n1. j\n===\n    k\n> l | m'
    const annotations = [{ ...loom, note: typed, tags: [typed], annotator: typed }]
    await expectToSay({ title: `T${typed}`, memo: `M${typed}`, annotations, wholeBook }, [
      `T${typed}`,
      `M${typed}`,
      `${wholeBook && format === 'docx' ? typed.replaceAll('\n', '/') : typed}Tags`,
    ])
  })
})

describe('HTML', () => {
  it('has no script and refers to nothing outside itself', async () => {
    expect(await exported('html', { wholeBook: true })).not.toMatch(
      /<script|<link|src=|url\(|@import|href="(?!#)/,
    )
  })

  it('keeps italics and verse lines, and marks the pivots', async () => {
    const html = await exported('html', { wholeBook: true })
    expect(html).toContain('<i>high time</i>')
    expect(html).toContain('dismal gloom,<br>While all')
    expect(html.match(/(?<=<mark class="figure">)\w+/g)).toEqual(['November', 'Loom', 'shuttle', 'soiled'])
  })

  it('numbers the notes in the order of the book, each once, where they overlap or cross paragraphs', async () => {
    const across = figureAt(book.text, spanOf(book.text, 'the world.\n\nIt is'))
    const inside = figureAt(book.text, spanOf(book.text, 'world'))
    const html = await exported('html', {
      wholeBook: true,
      annotations: [loom, across, inside, { ...inside, id: 'twin' }],
    })
    expect(textsOf(html, 'sup')).toEqual(['1,2', '3', '4'])
    expect(textsOf(html, 'aside').map((note) => note.slice(0, 6))).toEqual([
      '1. wor',
      '2. wor',
      '3. the',
      '4. Loo',
    ])
  })
})

describe('Markdown', () => {
  it('makes footnotes of the annotations in the whole book', async () => {
    const text = await exported('markdown', { wholeBook: true })
    expect(text).toContain('**November**[^2] in my soul, I account it *high time* to')
    expect(text).toContain('\n[^2]: “November” (unsure)')
  })

  it('renders any passage as its own text', async () => {
    await fc.assert(
      fc.property(anyAnnotatedText, async (report) => {
        const quoted = textsOf(await MARKUP.markdown(report), 'blockquote').map(squeezed)
        const passages = report.annotations.map(({ passage }) =>
          squeezed(report.book.text.slice(passage.start, passage.end)),
        )
        expect(quoted.filter(Boolean)).toEqual(passages.filter(Boolean))
      }),
      SEEDED,
    )
  })
})

describe('DOCX', () => {
  it('has a footnote for each placed annotation in the whole book, and keeps italics and verse lines', async () => {
    const { 'word/document.xml': document } = await docxParts({ wholeBook: true })
    expect(document.match(/<w:footnoteReference /g)).toHaveLength(4)
    expect(document).toMatch(/<w:i\/>.{0,60}high time/)
    expect(document).toMatch(/<w:br\/>.{0,40}While all/)
  })

  it('is well formed with control codes and lone surrogates in a note', async () => {
    const typed = 'a\u0000b\u001bc\ud83dd\uffff'
    const parts = await docxParts({
      title: typed,
      settings: typed,
      wholeBook: true,
      annotations: [{ ...loom, note: typed }],
    })
    for (const [name, xml] of Object.entries(parts).filter(([name]) => name.endsWith('.xml'))) {
      expect(XMLValidator.validate(xml), name).toBe(true)
      expect(xml, name).not.toMatch(/(?!\s)[\p{Cc}\uffff]/u)
    }
    expect(parts['word/footnotes.xml']).toContain('a�b�c�d�')
  })
})
