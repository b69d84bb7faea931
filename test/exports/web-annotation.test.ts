import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Book } from '../../src-core/books/book.ts'
import { readWebAnnotations } from '../../src-core/exports/read-web-annotation.ts'
import { Refusal } from '../../src-core/refusal.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import {
  anyAnnotatedText,
  book,
  exported,
  figureAt,
  loom,
  november,
  rawBook,
  reportOf,
  SEEDED,
  spanOf,
} from './fixtures.ts'

function read(file: unknown, into: Book = book): Annotation[] {
  return readWebAnnotations(
    into,
    new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file)),
  )
}

function foreign(selector: unknown, more: object = {}): object {
  return { type: 'Annotation', target: { source: 'urn:example:moby-dick', selector }, ...more }
}

const quoting = (exact: string, prefix?: string, suffix?: string): object => ({
  type: 'TextQuoteSelector',
  exact,
  prefix,
  suffix,
})

describe('exporting W3C Web Annotations', () => {
  it('writes a collection whose annotations any tool can read', async () => {
    const collection = JSON.parse(await exported('web-annotation'))
    expect(collection).toMatchObject({
      type: 'AnnotationCollection',
      total: 5,
      twofold: { dictionary: 'WordNet 3.0', model: 'encoder-1a2b' },
    })
    expect(collection['@context'][0]).toBe('http://www.w3.org/ns/anno.jsonld')
    expect(collection.first.items[0]).toMatchObject({
      id: expect.stringMatching(/^urn:uuid:[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
      type: 'Annotation',
      creator: { name: 'first reader' },
      body: [
        { purpose: 'commenting', value: loom.note },
        { value: 'weaving' },
        { value: 'fate' },
        { purpose: 'describing' },
      ],
      target: {
        selector: [{ exact: loom.quote, prefix: 'as if this were the ' }, { type: 'TextPositionSelector' }],
      },
    })
  })

  it('has positions in code points that select exactly the quote, in any text', async () => {
    await fc.assert(
      fc.property(anyAnnotatedText, async (report) => {
        const points = [...report.book.text]
        for (const { target } of JSON.parse(await exported('web-annotation', report)).first?.items ?? []) {
          const [{ exact, prefix, suffix }, { start, end }] = target.selector
          expect(points.slice(start, end).join('')).toBe(exact)
          expect(
            points.slice(0, start).join('').endsWith(prefix) && points.slice(end).join('').startsWith(suffix),
          ).toBe(true)
        }
      }),
      SEEDED,
    )
  })
})

describe('importing Twofold’s own file', () => {
  it('changes nothing, not even an unplaced annotation', async () => {
    expect(read(await exported('web-annotation'))).toStrictEqual(reportOf().annotations)
  })

  it('changes nothing, for any text and any note', async () => {
    await fc.assert(
      fc.property(anyAnnotatedText, async (report) => {
        expect(read(await exported('web-annotation', report), report.book)).toStrictEqual(report.annotations)
      }),
      SEEDED,
    )
  })

  it('takes a note that another tool has edited', async () => {
    const file = (await exported('web-annotation')).replace('Necessity is the warp', 'Chance is the sword')
    expect(read(file)[0].note).toMatch(/^Chance is the sword/)
  })

  it('places every span in another edition', async () => {
    const other = rawBook(`A preface. 🐋\n\n${book.text.replace('Loom of Time, and', 'loom of time; and')}`)
    const [moved] = read(await exported('web-annotation'), other)
    const words = [moved, ...moved.pivots, moved.topic!, ...moved.dropped].map(({ start, end }) =>
      other.text.slice(start, end),
    )
    expect(words).toEqual(['loom of time; and I myself were a shuttle', 'loom', 'shuttle', 'time', 'Fates'])
    expect(moved.quote).toBe(words[0])
    expect(moved.unplaced).toBeUndefined()
  })

  it('keeps a quote that stands at its offset though a word beside it was corrected', async () => {
    const [kept] = read(
      await exported('web-annotation', { annotations: [november] }),
      rawBook(book.text.replace('my soul', 'my heart')),
    )
    expect(kept).toMatchObject({ start: november.start, quote: 'November' })
    expect(kept.unplaced).toBeUndefined()
  })

  it('places a quote beside a corrected word, but not if the passage is there twice', async () => {
    const file = await exported('web-annotation', { annotations: [november] })
    const corrected = `A preface.\n\n${book.text.replace('my soul', 'my heart')}`
    expect(read(file, rawBook(corrected))).toMatchObject([spanOf(corrected, 'November')])
    expect(read(file, rawBook(`${corrected}\n\n${book.text}`))[0].unplaced).toBeDefined()
  })

  it('lists what the other edition lacks, with its passage', async () => {
    const [missing] = read(
      await exported('web-annotation', { annotations: [november] }),
      rawBook('It was November in the city.'),
    )
    expect(missing.unplaced).toBe(book.text.slice(november.passage.start, november.passage.end))
  })

  it('does not attach a note on a refrain that was cut to the refrain that is left', async () => {
    const refrain = 'And miles to go before I sleep through all the long and frozen night ahead.'
    const theirs = rawBook(`The woods are lovely. ${refrain} But I have promises. ${refrain} The end.`)
    const annotations = [0, 1].map((occurrence) =>
      figureAt(theirs.text, spanOf(theirs.text, 'sleep', occurrence)),
    )
    const file = await exported('web-annotation', { book: theirs, annotations })
    expect(read(file, rawBook(`But I have promises. ${refrain} The end.`))[0].unplaced).toBe(refrain)
  })
})

describe('importing another tool’s file', () => {
  it('makes notes of its annotations, with their tags and author', () => {
    const body = [
      { value: '<p>A <b>cure</b> &amp; a pose.</p>', format: 'text/html' },
      { purpose: 'tagging', value: 'humours' },
    ]
    expect(
      read(
        foreign(quoting('spleen'), {
          id: 'urn:example:1',
          body,
          creator: { name: 'second reader' },
          created: '2020-01-01T00:00:00Z',
        }),
      ),
    ).toMatchObject([
      {
        ...spanOf(book.text, 'spleen'),
        id: 'urn:example:1',
        passage: spanOf(book.text, 'It is a way I have of driving off the spleen.'),
        details: { kind: null },
        note: 'A cure & a pose.',
        tags: ['humours'],
        annotator: 'second reader',
        modified: '2020-01-01T00:00:00.000Z',
      },
    ])
  })

  it('counts a position in code points', () => {
    const [note] = read(
      [foreign({ type: 'TextPositionSelector', start: 2, end: 7 }, { bodyValue: 'Here.' })],
      rawBook('🐋 whale ho'),
    )
    expect(note).toMatchObject({ quote: 'whale', start: 3, note: 'Here.' })
  })

  it('tells repeated words apart by a prefix and suffix cut in mid-word, whatever the position says', () => {
    const selector = [
      quoting('weaving', 'ving\n  and ', ' away at th'),
      { type: 'TextPositionSelector', start: 3, end: 10 },
    ]
    expect(read({ type: 'AnnotationPage', items: [foreign(selector)] })).toMatchObject([
      spanOf(book.text, 'weaving', 1),
    ])
  })

  it.each([
    ['is ambiguous', quoting('weaving')],
    ['is not in the book', quoting('Pequod')],
    ['is past the end', { type: 'TextPositionSelector', start: 9000, end: 9005 }],
    [
      'counts from a part of a page',
      { type: 'CssSelector', value: 'p', refinedBy: { type: 'TextPositionSelector', start: 0, end: 4 } },
    ],
    ['is missing', undefined],
  ])('lists as unplaced a note whose selector %s', (_, selector) => {
    expect(read(foreign(selector, { bodyValue: 'Kept.' }))).toMatchObject([
      { note: 'Kept.', unplaced: expect.any(String) },
    ])
  })

  it('gives every note an id of its own, and the same ids each time', () => {
    const file = [foreign(quoting('spleen')), foreign(quoting('spleen'))]
    const ids = read(file).map(({ id }) => id)
    expect(new Set(ids).size).toBe(2)
    expect(read(file).map(({ id }) => id)).toEqual(ids)
  })
})

describe('a bad file', () => {
  it.each([
    ['', /empty/],
    ['{"type": "Annot', /not JSON, or it was cut short/],
    ['{"name": "twofold"}', /something other than annotations/],
    ['null', /something other than annotations/],
    ['{"type": "Annotation"}', /Annotation 1 .*target/],
    ['{"type": "AnnotationCollection", "first": "urn:example:page1"}', /works offline/],
  ])('is refused with its cause: %s', (file, cause) => {
    expect(() => read(file)).toThrow(Refusal)
    expect(() => read(file)).toThrow(cause)
  })

  it.each([
    ['"status": "unsure"', '"status": "maybe"', /Annotation 2 .*status/],
    ['"quote": "November"', '"quote": "December"', /Annotation 2 .*offsets do not select its quote/],
    ['"format": 1', '"format": 2', /newer version/],
  ])('is refused if %s has become %s', async (from, to, cause) => {
    const file = (await exported('web-annotation')).replaceAll(from, to)
    expect(() => read(file)).toThrow(cause)
  })
})
