import type { Book } from '../books/book.ts'
import { Refusal } from '../refusal.ts'
import type { Span } from '../span.ts'
import { annotationSchema, type Annotation } from '../work/annotation.ts'
import { passageFinder } from '../moving/passages.ts'
import { moved, unplaced } from '../moving/moving.ts'
import { noteOn } from '../work/suggestions.ts'
import { codePointsOf } from './code-points.ts'
import { spansOf, withOffsets } from './offsets.ts'
import { quoteFinder, type Quotation } from './quote-finder.ts'
import { noteAndTagsOf, remarksOf } from './web-annotation-bodies.ts'
import { checked, damaged, itemsIn, selectionOf, type Item, type Target } from './web-annotation-file.ts'
import { RECORD_FORMAT, recordSchema, uuidOf } from './web-annotation-record.ts'

/** Reads W3C Web Annotations of a book, or throws a `Refusal`. Those with no certain place in it come back unplaced. */
export function readWebAnnotations({ text }: Book, bytes: Uint8Array): Annotation[] {
  const items = itemsIn(bytes)
  const { toUnits } = codePointsOf(text)
  const passageAround = passageFinder(text)
  let find: ReturnType<typeof quoteFinder> | undefined

  /** The annotation's offsets point into the quotation's excerpt. */
  function place(annotation: Annotation, quotation: Quotation): Annotation {
    const { excerpt, offset } = quotation
    if (offset !== null && offset >= 0 && text.startsWith(excerpt, offset))
      return withOffsets(annotation, (own) => own + offset)
    find ??= quoteFinder(text)
    const placeSpan = find(quotation)
    return (placeSpan && moved(annotation, placeSpan, text, passageAround)) ?? unplaced(annotation, excerpt)
  }

  function ownAnnotation(item: Item, index: number): Annotation {
    const record = checked(recordSchema, item.twofold, index)
    const inPoints = checked(annotationSchema, { ...record, ...noteAndTagsOf(item) }, index)
    if (inPoints.unplaced !== undefined) return inPoints
    const { start, text: excerpt, repeated } = record.excerpt ?? { start: 0, text: '', repeated: false }
    const inExcerpt = codePointsOf(excerpt)
    const annotation = withOffsets(inPoints, (offset) => inExcerpt.toUnits(offset - start))
    if (!isTrueTo(excerpt, annotation)) throw damaged(index, 'its offsets do not select its quote')
    const { prefix, suffix } = selectionOf(item.target[0])
    const context = { start: annotation.start - prefix.length, end: annotation.end + suffix.length }
    return place(annotation, {
      excerpt,
      quote: annotation,
      context,
      contextIs: repeated ? 'repeated' : 'telling',
      offset: toUnits(start),
    })
  }

  function foreignNote(item: Item, target: Target): Annotation {
    const { exact, prefix, suffix, position } = selectionOf(target)
    const span = position && { start: toUnits(position.start), end: toUnits(position.end) }
    // A position with no quote cannot be checked, so it is taken at its word.
    const words = exact || (span && span.end <= text.length ? text.slice(span.start, span.end) : '')
    const excerpt = prefix + words + suffix
    const quote = { start: prefix.length, end: prefix.length + words.length }
    const context = { start: 0, end: excerpt.length }
    const note = { ...noteOn(excerpt, quote, context), ...remarksOf(item), id: item.id ?? uuidOf(item) }
    if (words === '') return unplaced(note, excerpt)
    const placed = place(note, {
      excerpt,
      quote,
      context,
      contextIs: 'foreign',
      offset: span && span.start - prefix.length,
    })
    return placed.unplaced === undefined ? { ...placed, passage: passageAround(placed) } : placed
  }

  const ids = new Set<string>()
  /** Two annotations never share an id, or storing the second would drop the first. */
  function withOwnId(annotation: Annotation): Annotation {
    const id = ids.has(annotation.id) ? uuidOf(annotation.id, ids.size) : annotation.id
    ids.add(id)
    return { ...annotation, id }
  }

  if (items.some(({ twofold }) => twofold && twofold.format > RECORD_FORMAT)) {
    throw new Refusal('The file was made by a newer version of Twofold. Update Twofold to read it.')
  }
  return items
    .flatMap((item, index) =>
      item.twofold ? ownAnnotation(item, index) : item.target.map((target) => foreignNote(item, target)),
    )
    .map(withOwnId)
}

function isTrueTo(text: string, annotation: Annotation): boolean {
  const isInText = ({ start, end }: Span): boolean => 0 <= start && start <= end && end <= text.length
  return (
    spansOf(annotation).every(isInText) && text.slice(annotation.start, annotation.end) === annotation.quote
  )
}
