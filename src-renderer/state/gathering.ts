/** Tags, subjects, fields and collections. */
import { FIELDS } from '../../src-core/candidates/fields.ts'
import { plural } from '../../src-core/plural.ts'
import { contains, type Span } from '../../src-core/span.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import { labelCounts, labelsOf, relabelled, withTag, type LabelKind } from '../../src-core/work/edits.ts'
import { EVERY_BOOK, put, remove, type Stored } from '../../src-core/work/library.ts'
import { work } from '../store/work.svelte.ts'
import type { Desk } from './desk.svelte.ts'
import { notices } from './notices.svelte.ts'
import { noteAt } from './reviewing.ts'

/** Returns a function that finds the highlight on a word: the figure that it is a pivot of, or a note that holds it. */
export function highlightFinder(desk: Desk): (span: Span) => Annotation | undefined {
  const byStart = new Map<number, Annotation>()
  for (const highlight of desk.highlights) {
    for (const { start } of highlight.pivots.length > 0 ? highlight.pivots : [highlight])
      byStart.set(start, highlight)
  }
  return (span) => {
    const found = byStart.get(span.start)
    return found && (found.pivots.length > 0 || contains(found, span)) ? found : undefined
  }
}

/** The highlight on each span, or a new note where there is none. */
export function annotationsAt(desk: Desk, spans: readonly Span[]): Annotation[] {
  const find = highlightFinder(desk)
  return [...new Set(spans.map((span) => find(span) ?? noteAt(desk, span)))]
}

export function tagAll(desk: Desk, annotations: readonly Annotation[], tag: string): void {
  desk.save(
    'the tagging',
    annotations.map((annotation) => withTag(annotation, tag)),
  )
  notices.tell(`${plural(annotations.length, 'passage')} tagged “${tag}”.`, true)
}

export function newCollection(desk: Desk, name: string): Stored<'collections'> {
  return { book: desk.id, id: crypto.randomUUID(), name, memo: '', members: [] }
}

/** Adds passages to the collection of that name, which is made if there is none. */
export function collect(desk: Desk, annotations: readonly Annotation[], name: string): void {
  const collection = desk.collections.find((each) => each.name === name) ?? newCollection(desk, name)
  const signed = annotations.map((annotation) =>
    annotation.modified === null ? desk.signed(annotation) : annotation,
  )
  const members = [...new Set([...collection.members, ...signed.map(({ id }) => id)])]
  const fresh = signed.filter((annotation, index) => annotation !== annotations[index])
  const selected = signed[annotations.findIndex(({ id }) => id === desk.selected?.id)]
  desk.save('the collecting', fresh, [put('collections', { ...collection, members })])
  if (selected) desk.select(selected)
  desk.collection = collection.id
  notices.tell(`${plural(members.length - collection.members.length, 'passage')} added to “${name}”.`, true)
}

/** Renames, merges or with an empty name deletes a label, on every annotation of this book that has it. */
export function relabel(desk: Desk, kind: LabelKind, from: string, to: string): void {
  const affected = desk.annotations.filter((annotation) => labelsOf(annotation, kind).includes(from))
  const own = kind === 'field' && work.get('fields', EVERY_BOOK, from)
  const fields = own
    ? [remove('fields', own), ...(to ? [put('fields', { book: EVERY_BOOK, id: to })] : [])]
    : []
  desk.save(
    `the change of ${kind}`,
    affected.map((annotation) => relabelled(annotation, kind, from, to)),
    fields,
  )
  notices.tell(
    `“${from}” ${to ? `is now “${to}”` : 'was taken off'} on ${plural(affected.length, 'annotation')}.`,
    true,
  )
}

/** The engine's fields of meaning, the scholar's own, and any others that this book's annotations use. */
export function fieldNames(desk: Desk): string[] {
  const own = work.list('fields').map(({ id }) => id)
  return [
    ...new Set([...FIELDS, ...own, ...labelCounts(desk.annotations, 'field').map(([field]) => field)]),
  ].sort()
}

/** Opens the highlight on a span, or a blank note that is stored only once the scholar writes in it. */
export function openAt(desk: Desk, span: Span): void {
  desk.select(annotationsAt(desk, [span])[0])
}
