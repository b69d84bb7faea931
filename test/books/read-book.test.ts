import { randomBytes } from 'node:crypto'
import * as fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import type { Book } from '../../src-core/books/book.ts'
import { MOST_BYTES, MOST_WORDS, refuseIfTooLarge } from '../../src-core/books/limits.ts'
import { bookFromText, readBook } from '../../src-core/books/read-book.ts'
import { Refusal } from '../../src-core/refusal.ts'
import { HOPE, LOOMINGS, readText } from './reading.ts'

it('takes the title from the file’s name where the file has none', async () => {
  expect(await readText('Mr. Stubb.TXT', LOOMINGS)).toMatchObject({
    title: 'Mr. Stubb',
    author: null,
    edition: null,
  })
})

describe('encodings', () => {
  const texts = [
    `“${LOOMINGS}” The café—naïve, it’s said—cost £5.`,
    'The sea.',
    'Café au lait.',
    'It’s a whale.',
    `${LOOMINGS} It cost £5.`,
    `${`${LOOMINGS} `.repeat(1000)}It’s so.`,
  ]

  it.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['utf-16le', false],
    ['windows-1252', false],
  ])('%s reads right (byte order mark: %s)', async (encoding, addBOM) => {
    for (const text of texts) {
      expect((await readBook('a.txt', iconv.encode(text, encoding, { addBOM }))).text).toBe(text)
    }
  })

  it('Latin-1 reads right', async () => {
    const text = `${LOOMINGS} Charlotte Brontë.`
    expect((await readBook('a.txt', Buffer.from(text, 'latin1'))).text).toBe(text)
  })
})

describe('a refusal', () => {
  const noise = Uint8Array.from({ length: 3000 }, (_, at) => (at * at * 31 + at * 7) % 251)

  it.each([
    ['empty.txt', new Uint8Array(), /empty/],
    ['blank.txt', strToU8(' \r\n\r\n'), /empty/],
    ['blank.html', strToU8('<html><body><img src="page.png"></body></html>'), /empty/],
    ['noise.txt', noise, /binary/],
    ['zeros.txt', new Uint8Array(500), /binary/],
    ['old.doc', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1), /old Word \.doc/],
    ['letter.rtf', strToU8('{\\rtf1 Call me Ishmael.}'), /RTF/],
    ['pictures.zip', zipSync({ 'whale.png': noise }), /neither an EPUB nor a DOCX/],
    ['broken.docx', zipSync({ 'word/styles.xml': strToU8('<styles/>') }), /Word document is damaged/],
    ['feed.xml', strToU8('<rss><item>Whales</item></rss>'), /neither TEI nor XHTML/],
  ])('names what is wrong with %s', async (name, bytes, cause) => {
    const error = await readBook(name, bytes).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(Refusal)
    expect(error.message).toMatch(cause)
  })

  it('states the limit on words', async () => {
    const text = 'a '.repeat(MOST_WORDS + 1)
    expect(() => bookFromText('Long', text)).toThrow(/5 million words/)
    await expect(readText('long.txt', text)).rejects.toThrow(/5 million words/)
  })

  it('states the limit on size', () => {
    expect(() => refuseIfTooLarge(MOST_BYTES)).not.toThrow()
    expect(() => refuseIfTooLarge(MOST_BYTES + 1)).toThrow(/limit is 500 MB/)
  })

  it('comes from a zip’s directory when it would unpack past the limit', async () => {
    const zip = Buffer.from(zipSync({ 'word/document.xml': randomBytes(1_000_000) }))
    const unpackedSize = zip.lastIndexOf('PK\x01\x02') + 24
    zip.writeUInt32LE(MOST_BYTES + 1, unpackedSize)
    await expect(readBook('large.docx', zip)).rejects.toThrow(/too large/)
  })
})

describe('any book', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 4 }),
    fc.constantFrom(
      '\n',
      '\n\n',
      '\r\n',
      '\r\n\r\n',
      '\r',
      ' ',
      '  ',
      '\t',
      '\u00a0',
      '\u00ad',
      '\u0301',
      '🐋',
      'ﬁ',
    ),
    fc.constantFrom(
      '_',
      '-',
      '—',
      '* * *',
      'whale',
      LOOMINGS,
      HOPE.join('\n'),
      '\n\nCHAPTER 1\n\n',
      '\nContents\n',
    ),
    fc.constantFrom('\n\nI.\n\n', '\n\nII.\n\n', '\n\nPART II\n\n', '\n\nEpilogue\n\n', '\n# ', '*'),
    fc.constantFrom(
      '<p>',
      '</p>',
      '<i>',
      '</i>',
      '<br>',
      '<h2>',
      '</h2>',
      '<pre>',
      '<nav>',
      '<div class="poem">',
    ),
    fc.constantFrom('<l>', '</l>', '<head>', '<note>', '</note>', '<pb n="4"/>', '<b class="pagenum">4</b>'),
  )

  it.each(['txt', 'md', 'html', 'tei'])('from a .%s file holds to what a Book promises', async (ending) => {
    const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), async (pieces) => {
      const book = await readText(`any.${ending}`, `\ufeff${pieces.join('')}`).catch((error) => {
        if (!(error instanceof Refusal)) throw error
      })
      if (book) expectSound(book)
    })
    await fc.assert(property, { seed: 1851, numRuns: 150 })
  })

  it('keeps every letter of plain text, in order', async () => {
    const letters = (text: string) => text.normalize('NFKD').replace(/\P{L}/gu, '')
    const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = `Call ${pieces.join('')}`
      expect(letters(bookFromText('Any', text).text)).toBe(letters(text))
    })
    await fc.assert(property, { seed: 1851, numRuns: 150 })
  })
})

function expectSound({ text, paragraphs, chapters, italics, pages }: Book): void {
  expect(paragraphs.map(({ start, end }) => text.slice(start, end)).join('\n\n')).toBe(text)
  for (const { kind, start, end } of paragraphs) {
    const lines = text.slice(start, end).split('\n')
    if (kind === 'prose' || kind === 'heading') expect(lines).toHaveLength(1)
    for (const line of lines) expect(line).toMatch(/^\S+(?: \S+)*$/)
  }
  expect(chapters.length).toBeGreaterThan(0)
  expect(chapters.map(({ start, end }) => text.slice(start, end)).join('\n\n')).toBe(text)
  for (const { start } of chapters) expect(paragraphs.map((paragraph) => paragraph.start)).toContain(start)
  for (const { start, end } of italics) expect(end).toBeGreaterThan(start)
  for (const offsets of [
    italics.flatMap(({ start, end }) => [start, end]),
    pages.map(({ start }) => start),
  ]) {
    const bounded = [0, ...offsets, text.length]
    expect(bounded).toEqual(bounded.toSorted((a, b) => a - b))
  }
}
