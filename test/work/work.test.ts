import { describe, expect, it } from 'vitest'
import { packWords } from '../../src-core/analysis/packed-words.ts'
import { bookFromText } from '../../src-core/books/read-book.ts'
import { spanOf } from '../../src-core/span.ts'
import { agreementOf } from '../../src-core/work/agreement.ts'
import { setterOf } from '../../src-core/work/annotation.ts'
import { mergeWithPrevious, splitAt } from '../../src-core/work/chapters.ts'
import { findAnyForm, findAsWritten } from '../../src-core/work/concordance.ts'
import { counted, crossing, densities, wordsPerChapter } from '../../src-core/work/counts.ts'
import { relabelled, remade, withDetail } from '../../src-core/work/edits.ts'
import { filtered, NO_FILTER } from '../../src-core/work/filter.ts'
import { leastStriking } from '../../src-core/work/sensitivity.ts'
import { annotationOf, untouched } from '../../src-core/work/suggestions.ts'
import { read, spanIn } from '../reading.ts'

const book = bookFromText(
  'Loom',
  'CHAPTER 1. The Loom.\n\nI weave my own destiny into these threads.\n\nShe wove.\n\nCHAPTER 2. The Shroud.\n\nThe great shroud of the sea rolled on like a sperm whale’s wake.',
)
const at = (words) => spanIn(book.text, words)

function figure(words, changes = {}, found = {}) {
  const pivots = words.map((word) => ({
    ...at(word),
    lemma: word,
    pictured: `${word}%1`,
    meant: null,
    definitions: { pictured: `a ${word}`, meant: null },
    confidence: { pictured: 0.9, meant: 0.9 },
  }))
  const reading = { support: [], changes: [] }
  const candidate = {
    start: pivots[0].start,
    end: pivots.at(-1).end,
    passage: spanOf(book.paragraphs.find(({ end }) => end > pivots[0].start)),
    ...{ kind: 'metaphor', score: 0.9, striking: 0.5, pivots, topic: null, source: 'cloth', target: 'life' },
    confidence: { kind: 0.9, topic: 0.9, source: 0.9, target: 0.2 },
    readings: { pictured: reading, meant: reading },
    ...found,
  }
  return { ...annotationOf(book.text, candidate), ...changes }
}

describe('a suggestion', () => {
  it('has its MIPVU fields filled in from the two readings', () => {
    expect(figure(['great', 'shroud'], {}, { topic: at('sea') }).details).toMatchObject({
      basic: 'great: a great\nshroud: a shroud',
      contextual: 'great shroud: carried over, and said of “the sea”',
      relation: 'indirect',
    })
    expect(figure(['wake'], {}, { kind: 'simile' }).details).toMatchObject({
      relation: 'direct',
      signal: 'like',
    })
  })

  it('records who set each field', () => {
    const suggestion = figure(['shroud'])
    expect([setterOf(suggestion, 'source'), setterOf(suggestion, 'target')]).toEqual([
      'machine',
      'machine’s guess',
    ])
    expect(setterOf(withDetail(suggestion, 'target', 'water'), 'target')).toBe('scholar')
  })

  it('stays away once decided, even if a new analysis draws it a little differently', () => {
    const later = [figure(['great', 'shroud']), figure(['weave'])]
    expect(untouched(later, [figure(['shroud'], { status: 'rejected' })])).toEqual([later[1]])
  })

  it('shows at more steps of the control the more striking it is', () => {
    const suggestions = Array.from({ length: 1000 }, (_, index) => ({ striking: index / 1000 }))
    expect([0, 6, 8].map((step) => leastStriking(suggestions, step))).toEqual([0.99, 0.5, 0])
    expect(leastStriking(suggestions.slice(-3), 0)).toBe(0)
  })
})

describe('a repair', () => {
  it('keeps what the scholar said, and does not bring a dropped pivot back', () => {
    const old = withDetail(
      figure(['great', 'shroud'], { status: 'accepted', note: 'The end.', tags: ['death'] }),
      'source',
      'death',
    )
    const repaired = remade(figure(['shroud']), old)
    expect(repaired).toMatchObject({
      id: old.id,
      quote: 'shroud',
      status: 'accepted',
      note: 'The end.',
      tags: ['death'],
    })
    expect(repaired.details).toMatchObject({ source: 'death', basic: 'shroud: a shroud' })
    expect(untouched([figure(['great'])], [repaired])).toEqual([])
  })

  it('that merges keeps both notes, and leaves opposite decisions unsure', () => {
    const parts = [
      figure(['weave'], { status: 'accepted', note: 'One.' }),
      figure(['threads'], { status: 'rejected', note: 'Two.' }),
    ]
    expect(remade(figure(['weave', 'threads']), ...parts)).toMatchObject({
      status: 'unsure',
      note: 'One.\n\nTwo.',
    })
  })
})

it('a tag can be renamed, merged and deleted', () => {
  const tagged = figure(['weave'], { tags: ['fate', 'loom'] })
  expect(['destiny', 'loom', ''].map((to) => relabelled(tagged, 'tag', 'fate', to).tags)).toEqual([
    ['destiny', 'loom'],
    ['loom'],
    ['loom'],
  ])
})

it.each([
  [{ chapter: '1' }, 'shroud'],
  [{ status: 'undecided' }, 'shroud'],
  [{ tag: 'fate' }, 'weave'],
  [{ word: 'Weave ' }, 'weave'],
  [{ topic: 'sea' }, 'shroud'],
  [{ source: 'death' }, 'shroud'],
  [{ kind: 'simile' }, 'shroud'],
])('the filter %j lets through %s', (filter, quote) => {
  const all = [
    figure(['weave'], { status: 'accepted', tags: ['fate'] }),
    figure(['shroud'], {}, { topic: at('sea'), source: 'death', kind: 'simile' }),
  ]
  expect(filtered(book, all, { ...NO_FILTER, ...filter }).map((each) => each.quote)).toEqual([quote])
})

describe('a search', () => {
  const written = (hits) => hits.map(({ start, end }) => book.text.slice(start, end))

  it.each([
    ['w?ve, thread*', ['threads', 'wove']],
    ['great  shroud', ['great shroud']],
    ["whale's", ['whale’s']],
    ['se', []],
    ['(sea', []],
    ['*', []],
  ])('for %s as written', (query, expected) => {
    expect(written(findAsWritten(book.text, query))).toEqual(expected)
  })

  it('by lemma finds every form, and an entry as one place', async () => {
    const sections = [packWords((await read('lesk', book.text)).words)]
    expect(written(findAnyForm(book.text, sections, 'weave'))).toEqual(['weave', 'wove'])
    expect(written(findAnyForm(book.text, sections, 'sperm whale'))).toEqual(['sperm whale’s'])
  })
})

it('counts are per thousand words, and leave out excluded chapters', () => {
  const figures = [figure(['weave']), figure(['threads']), figure(['shroud'])]
  const excluding = { ...book, chapters: book.chapters.with(1, { ...book.chapters[1], excluded: true }) }
  expect(densities(excluding, wordsPerChapter(book), counted(excluding, figures))).toEqual([
    { chapter: 0, figures: 2, perThousand: 200 },
  ])
  expect(crossing(figures).cells).toEqual([{ source: 'cloth', target: 'life', figures: 3 }])
})

it('a division can be split and joined again', () => {
  const chapters = splitAt(book, at('wove').start)
  expect(chapters.map(({ title }) => title)).toEqual([
    'CHAPTER 1. The Loom.',
    'She wove.',
    'CHAPTER 2. The Shroud.',
  ])
  expect(mergeWithPrevious(chapters, 1)).toEqual(book.chapters)
})

it('kappa is taken word by word over the chapters that both have worked on', () => {
  const accepted = (...words) => figure(words, { status: 'accepted' })
  const agreement = agreementOf(
    book,
    [accepted('weave'), accepted('threads'), accepted('shroud')],
    [accepted('weave'), accepted('wove')],
  )
  // Of 10 words each marks 2 and they share 1: agreement is 0.8, and by chance 0.68.
  expect(agreement).toMatchObject({ chapters: 1, words: 10, both: 1, onlyMine: 1, onlyTheirs: 1 })
  expect(agreement.kappa).toBeCloseTo((0.8 - 0.68) / (1 - 0.68))
  expect(agreement.disagreements.map(({ mine, theirs }) => [mine?.quote, theirs?.quote])).toEqual([
    ['threads', undefined],
    [undefined, 'wove'],
  ])
})
