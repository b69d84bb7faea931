import { describe, expect, it } from 'vitest'
import { HOPE, italicsOf, LOOMINGS, pagesOf, paragraphsOf, readText, titlesOf, wrap } from './reading.ts'

const stanza = `verse: ${HOPE.join('\n')}`

describe('HTML', () => {
  it('gives its text and none of its markup', async () => {
    const book = await readText(
      'page.html',
      `<title>The Whale</title><meta name="author" content="Herman Melville"><style>p { margin: 0 }</style>
       <p>The <i>Pequod</i>&rsquo;s   <b>main</b>mast<a class="fnanchor">[1]</a><script>alert(1)</script>
       <p>fell <span class="pagenum">[Pg 12]</span>down &lt;here&gt;.`,
    )
    expect(book).toMatchObject({ title: 'The Whale', author: 'Herman Melville' })
    expect(paragraphsOf(book)).toEqual(['prose: The Pequod’s mainmast', 'prose: fell down <here>.'])
    expect(italicsOf(book)).toEqual(['Pequod'])
    expect(pagesOf(book)).toEqual(['12: down'])
  })

  it.each([
    ['breaks', `<p>${HOPE.join('<br>\n')}</p>`],
    ['preformatted text', `<pre>\n  ${HOPE.join('\n  ')}\n</pre>`],
    ['a paragraph a line', `<div class="poem">${HOPE.map((line) => `<p>${line}</p>`).join('\n')}</div>`],
    [
      'spans',
      `<div class="stanza">${HOPE.map((line) => `<span class="i0">${line}</span><br/>`).join('\n')}</div>`,
    ],
    ['a style sheet', `<div class="verse">\n${HOPE.join('\n')}</div>`],
  ])('keeps verse set with %s', async (_, html) => {
    expect(paragraphsOf(await readText('poem.html', html + html))).toEqual([stanza, stanza])
  })

  it('divides at the level of its chapters, not at its title or subheadings', async () => {
    const story = (title: string) => `<h2>${title}</h2><p>${LOOMINGS}</p><h3>Later</h3><p>${LOOMINGS}</p>`
    const book = await readText('tales.html', `<h1>Tales</h1>${story('The Piazza')}${story('Bartleby')}`)
    expect(titlesOf(book)).toEqual(['The Piazza', 'Bartleby'])
  })

  it('is recognised under another ending', async () => {
    expect((await readText('page.txt', '<!DOCTYPE html><p>Call me Ishmael.</p>')).text).toBe(
      'Call me Ishmael.',
    )
  })
})

describe('Markdown', () => {
  it('gives metadata, headings, italics, prose and verse', async () => {
    const parts = [
      '---\ntitle: "The Whale"\nauthor: Herman Melville\n---',
      '## Loomings',
      wrap(LOOMINGS, 60).join('\n').replace('Ishmael', '*[Ishmael](#ishmael)*'),
      '## Hope',
      HOPE.join('\n'),
    ]
    const book = await readText('whale.md', parts.join('\n\n'))
    expect(book).toMatchObject({ title: 'The Whale', author: 'Herman Melville' })
    expect(paragraphsOf(book)).toEqual(['heading: Loomings', `prose: ${LOOMINGS}`, 'heading: Hope', stanza])
    expect(titlesOf(book)).toEqual(['Loomings', 'Hope'])
    expect(italicsOf(book)).toEqual(['Ishmael'])
  })
})

describe('TEI', () => {
  const tei = (body: string) =>
    readText(
      'book.xml',
      `<?xml version="1.0"?><TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
       <titleStmt><title>Silas Marner</title><author>George Eliot</author></titleStmt>
       <sourceDesc><bibl><publisher>Blackwood</publisher><date>1861</date></bibl></sourceDesc>
       </fileDesc></teiHeader><text><body>${body}</body></text></TEI>`,
    )

  it('gives metadata, nested divisions, italics and pages', async () => {
    const book = await tei(`<div><head>PART I.</head><pb n="1"/>
      <div><head>CHAPTER I.</head><p>The <hi>loom</hi> hum<pb n="2"/>med.</p></div>
      <div><head>CHAPTER II.</head><p>The gold <fw>SILAS MARNER</fw>shone.</p></div></div>`)
    expect(book).toMatchObject({ title: 'Silas Marner', author: 'George Eliot', edition: 'Blackwood, 1861' })
    expect(titlesOf(book)).toEqual(['PART I, CHAPTER I.', 'PART I, CHAPTER II.'])
    expect(paragraphsOf(book)).toEqual(
      expect.arrayContaining(['prose: The loom hummed.', 'prose: The gold shone.']),
    )
    expect(italicsOf(book)).toEqual(['loom'])
    expect(pagesOf(book)).toEqual(['1: CHAPTER', '2: med'])
  })

  it('keeps the lines of verse', async () => {
    const lines = HOPE.map((line) => `<l>${line.replace(' ', '\n   ')}</l>`)
    expect(paragraphsOf(await tei(`<lg>${lines.join('\n')}</lg><lg>${lines[1]}</lg>`))).toEqual([
      stanza,
      `verse: ${HOPE[1]}`,
    ])
  })

  it('reads the corrected word, and moves a note out of its sentence', async () => {
    const book = await tei(`<p>The <choice><sic>whael</sic><corr>whale</corr></choice><note>A fish.</note>
      soun<lb break="no"/>ded<lb/>deep.</p>`)
    expect(paragraphsOf(book)).toEqual(['prose: The whale sounded deep.', 'prose: A fish.'])
  })
})
