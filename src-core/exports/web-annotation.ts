import { hull, type Span } from '../span.ts'
import type { Annotation } from '../work/annotation.ts'
import { wordsIn, wordsOf } from '../moving/words.ts'
import { sourceOf } from './citation.ts'
import { codePointsOf } from './code-points.ts'
import { colophonOf } from './colophon.ts'
import { entriesOf, type Entry } from './entry.ts'
import { spansOf, withOffsets } from './offsets.ts'
import { correctionsIn, extentOf, phraseFinder, widened } from './phrases.ts'
import { countsAsFigure } from './pieces.ts'
import type { Report } from './report.ts'
import { RECORD_FORMAT, textIri, uuidOf } from './web-annotation-record.ts'

const CONTEXT = [
  'http://www.w3.org/ns/anno.jsonld',
  { '@version': 1.1, twofold: { '@id': 'urn:twofold:record', '@type': '@json' } },
]

/** Words of prefix and of suffix: the first count that tells the quote from all others. The last spans a refrain. */
const CONTEXT_WORDS = [5, 10, 20, 40, 80]

/** A W3C AnnotationCollection with its one page embedded. */
export function webAnnotationsOf(report: Report): string {
  const { book, annotations } = report
  const colophon = colophonOf(report)
  const source = textIri(book.text)
  const { fromUnits } = codePointsOf(book.text)
  const contextOf = contextFinder(book.text)

  function placed(annotation: Annotation): { selector: object[]; record: Annotation & { excerpt?: object } } {
    const { start, end, quote } = annotation
    const context = contextOf(annotation)
    const excerpt = hull([context, ...spansOf(annotation)])
    const [prefix, suffix] = [book.text.slice(context.start, start), book.text.slice(end, context.end)]
    return {
      selector: [
        { type: 'TextQuoteSelector', exact: quote, prefix, suffix },
        { type: 'TextPositionSelector', start: fromUnits(start), end: fromUnits(end) },
      ],
      record: {
        ...withOffsets(annotation, fromUnits),
        excerpt: {
          start: fromUnits(excerpt.start),
          text: book.text.slice(excerpt.start, excerpt.end),
          repeated: context.repeated,
        },
      },
    }
  }

  const items = entriesOf(book, annotations).map((entry) => {
    const { annotation } = entry
    const { selector, record } = entry.location
      ? placed(annotation)
      : { selector: oldQuoteOf(annotation), record: annotation }
    return {
      id: `urn:uuid:${uuidOf(source, annotation.annotator, annotation.id)}`,
      type: 'Annotation',
      motivation: countsAsFigure(annotation)
        ? 'classifying'
        : annotation.note
          ? 'commenting'
          : 'highlighting',
      creator: annotation.annotator ? { type: 'Person', name: annotation.annotator } : undefined,
      modified: inUtc(annotation.modified),
      body: bodiesOf(entry),
      target: { type: 'SpecificResource', source, selector },
      twofold: { format: RECORD_FORMAT, ...record, note: undefined, tags: undefined },
    }
  })

  const id = uuidOf(source, report.title, report.date)
  const page = { id: `urn:uuid:${uuidOf(id)}`, type: 'AnnotationPage', startIndex: 0, items }
  const collection = {
    '@context': CONTEXT,
    id: `urn:uuid:${id}`,
    type: 'AnnotationCollection',
    label: report.title,
    generator: { type: 'Software', name: colophon.version },
    generated: inUtc(report.date),
    twofold: { format: RECORD_FORMAT, book: sourceOf(book), memo: report.memo, ...colophon },
    total: items.length,
    ...(items.length > 0 && { first: page, last: page.id }),
  }
  return `${JSON.stringify(collection, null, 1)}\n`
}

/** Finds the text around a span that goes into its prefix and suffix. It starts and ends with whole words. */
function contextFinder(text: string): (span: Span) => Span & { repeated: boolean } {
  const words = wordsOf(text)
  const find = phraseFinder(words)
  return (span) => {
    const ranges = CONTEXT_WORDS.map((count) => widened(words, wordsIn(words.spans, span), count))
    // With one word to spare, a look-alike stays unlike after a correction of its own.
    const telling = ranges.find(
      (range) => find(words.keys.slice(range.start, range.end), correctionsIn(range) + 1).length === 1,
    )
    return { ...hull([span, extentOf(words, telling ?? ranges[ranges.length - 1])]), repeated: !telling }
  }
}

/** An unplaced annotation has no position, and only its old passage for context. */
function oldQuoteOf({ start, quote, passage, unplaced = '' }: Annotation): object[] {
  const at = Math.max(0, start - passage.start)
  const context = unplaced.startsWith(quote, at) && {
    prefix: unplaced.slice(0, at),
    suffix: unplaced.slice(at + quote.length),
  }
  return [{ type: 'TextQuoteSelector', exact: quote, ...context }]
}

/** The note, the tags, and a description for tools that do not know Twofold's record. */
function bodiesOf({ annotation, decision, rows }: Entry): object[] {
  const body = (purpose: string, value: string): object => ({
    type: 'TextualBody',
    purpose,
    format: 'text/plain',
    value,
  })
  const described = rows.filter(({ label }) => label !== 'Note' && label !== 'Tags')
  return [
    ...(annotation.note ? [body('commenting', annotation.note)] : []),
    ...annotation.tags.map((tag) => body('tagging', tag)),
    body(
      'describing',
      [`Decision: ${decision}`, ...described.map(({ label, value }) => `${label}: ${value}`)].join('\n'),
    ),
  ]
}

/** The W3C model asks for times in UTC, written with a Z. */
function inUtc(time: string | null): string | undefined {
  return new Date(time ?? NaN).toJSON() ?? undefined
}
