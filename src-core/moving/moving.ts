import { hull, spanOf, type Span } from '../span.ts'
import type { Annotation } from '../work/annotation.ts'
import { alignment } from './alignment.ts'
import { placeEdge, placeInGap, type Aligned } from './edges.ts'
import { passageFinder } from './passages.ts'
import { wordsIn, wordsOf } from './words.ts'

/** A span is still the same with a fifth of its words changed, or with two, as when a compound is closed up. */
const MOST_CHANGED_SHARE = 1 / 5
const CHANGES_ALWAYS_ALLOWED = 2

export type Place = (span: Span) => Span | null

/** Finds where a span of the old text is in the new. It gives null unless that is certain. */
export function placeFinder(oldText: string, newText: string): Place {
  if (oldText === newText) return spanOf
  const [old, now] = [wordsOf(oldText), wordsOf(newText)]
  return placer({ old, now, places: alignment(old, now) })
}

/** Places spans by where their words went. */
export function placer(aligned: Aligned): Place {
  const { old, now } = aligned
  return (span) => {
    const words = wordsIn(old.spans, span)
    if (words.start >= words.end) return placeInGap(aligned, words.start, span)
    const start = placeEdge(aligned, words.start, span.start, 'start')
    const end = placeEdge(aligned, words.end - 1, span.end, 'end')
    if (start === null || end === null || start >= end) return null
    return isMuchTheSame(aligned, words, wordsIn(now.spans, { start, end })) ? { start, end } : null
  }
}

/** The same annotations in a corrected text. One that has no certain place there keeps its old passage instead. */
export function moveAnnotations(
  annotations: readonly Annotation[],
  oldText: string,
  newText: string,
  place = placeFinder(oldText, newText),
): Annotation[] {
  const passageAround = passageFinder(newText)
  return annotations.map((annotation) => {
    if (annotation.unplaced !== undefined) return annotation
    return moved(annotation, place, newText, passageAround) ?? unplaced(annotation, oldText)
  })
}

/** An annotation needs its own words and all its pivots. A topic or a supporting word that is gone is let go. */
export function moved(
  annotation: Annotation,
  place: Place,
  newText: string,
  passageAround: (span: Span) => Span,
): Annotation | null {
  const placed = <Item extends Span>(items: readonly Item[]): Item[] =>
    items.flatMap((item) => {
      const span = place(item)
      return span ? [{ ...item, ...span }] : []
    })
  const span = place(annotation)
  const pivots = placed(annotation.pivots)
  if (!span || pivots.length < annotation.pivots.length) return null
  return {
    ...annotation,
    ...span,
    quote: newText.slice(span.start, span.end),
    passage: place(annotation.passage) ?? passageAround(span),
    pivots,
    dropped: placed(annotation.dropped),
    topic: annotation.topic && place(annotation.topic),
    support: { pictured: placed(annotation.support.pictured), meant: placed(annotation.support.meant) },
  }
}

/** Its offsets stay as they were, so that its pivots can still be found within its old passage. */
export function unplaced(annotation: Annotation, oldText: string): Annotation {
  const { start, end } = hull([annotation.passage, annotation])
  return { ...annotation, unplaced: oldText.slice(start, end) }
}

function isMuchTheSame({ places }: Aligned, old: Span, now: Span): boolean {
  const kept = places
    .subarray(old.start, old.end)
    .filter((index) => now.start <= index && index < now.end).length
  const changed = Math.max(old.end - old.start, now.end - now.start) - kept
  return changed <= Math.max(CHANGES_ALWAYS_ALLOWED, MOST_CHANGED_SHARE * (old.end - old.start))
}
