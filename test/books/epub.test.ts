import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { readBook } from '../../src-core/books/read-book.ts'
import { LOOMINGS, pagesOf, paragraphsOf, titlesOf } from './reading.ts'

const page = (body: string) => `<?xml version="1.0"?><html><head><title/></head><body>${body}</body></html>`

function epub(first: string, second: string, more: Record<string, string> = {}): Uint8Array {
  const guide =
    'OPS/nav.xhtml' in more
      ? '<item id="nav" href="nav.xhtml" properties="nav" media-type="application/xhtml+xml"/>'
      : '<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>'
  const parts = {
    mimetype: 'application/epub+zip',
    'META-INF/container.xml':
      '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
    'OPS/book.opf': `<package><metadata><dc:title>Moby-Dick</dc:title><dc:creator>Herman Melville</dc:creator>
      <dc:publisher>Harper</dc:publisher><dc:date>1851-11-14</dc:date></metadata><manifest>${guide}
      <item id="b" href="a.xhtml" media-type="application/xhtml+xml"/>
      <item id="a" href="text/z%201.xhtml" media-type="application/xhtml+xml"/>
      </manifest><spine><itemref idref="a"/><itemref idref="b"/></spine></package>`,
    'OPS/a.xhtml': page(second),
    'OPS/text/z 1.xhtml': page(first),
    ...more,
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])))
}

const first = `<h1>Loomings</h1><p>${LOOMINGS}</p>`
const second = '<h1>The Carpet-Bag</h1><p>I stuffed <span epub:type="pagebreak" title="7"/>a shirt.</p>'
const encrypting = (path: string) => ({
  'META-INF/encryption.xml': `<encryption><enc:CipherReference URI="${path}"/></encryption>`,
})

describe('an EPUB', () => {
  it('is read in the order of its spine, with its metadata and pages', async () => {
    const book = await readBook('book.epub', epub(first, second))
    expect(book).toMatchObject({ title: 'Moby-Dick', author: 'Herman Melville', edition: 'Harper, 1851' })
    expect(titlesOf(book)).toEqual(['Loomings', 'The Carpet-Bag'])
    expect(pagesOf(book)).toEqual(['7: a'])
  })

  it.each([
    {
      'OPS/nav.xhtml': page(`<nav epub:type="toc"><ol><li><a href="text/z%201.xhtml">Loomings</a></li>
        <li><a href="a.xhtml#bag">The Bag</a></li></ol></nav>`),
    },
    {
      'OPS/toc.ncx': `<ncx><navMap>
        <navPoint><navLabel><text>Loomings</text></navLabel><content src="text/z%201.xhtml"/></navPoint>
        <navPoint><navLabel><text>The Bag</text></navLabel><content src="a.xhtml#bag"/></navPoint></navMap></ncx>`,
    },
  ] as Record<string, string>[])('with no headings is divided by its table of contents', async (guide) => {
    const bytes = epub('<p>LOOMINGS</p><p>Call me Ishmael.</p>', '<p>I go.</p><p id="bag">I pack.</p>', guide)
    expect(paragraphsOf(await readBook('book.epub', bytes))).toEqual([
      'heading: LOOMINGS',
      'prose: Call me Ishmael.',
      'prose: I go.',
      'heading: The Bag',
      'prose: I pack.',
    ])
  })

  it('is refused under DRM', async () => {
    await expect(readBook('book.epub', epub(first, second, encrypting('OPS/a.xhtml')))).rejects.toThrow(/DRM/)
  })

  it('is read when only its fonts are obfuscated', async () => {
    const book = await readBook('book.epub', epub(first, second, encrypting('OPS/fonts/serif.otf')))
    expect(book.chapters).toHaveLength(2)
  })

  it('is refused when cut short', async () => {
    await expect(readBook('book.epub', epub(first, second).slice(0, 600))).rejects.toThrow(/truncated/)
  })
})
