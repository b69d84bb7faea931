import { excerptOf, type Excerpt } from '../../src-core/analysis/excerpt.ts'
import type { Pin } from '../../src-core/analysis/results.ts'
import { bookSettings, type BookSettings } from '../../src-core/analysis/settings.ts'
import { isAnalysed, type Book } from '../../src-core/books/book.ts'
import { hull, overlaps, within, type Span } from '../../src-core/span.ts'
import { isFigure, type Annotation } from '../../src-core/work/annotation.ts'
import { labelCounts } from '../../src-core/work/edits.ts'
import { filtered, NO_FILTER, type Filter } from '../../src-core/work/filter.ts'
import { put, type Change, type Stored } from '../../src-core/work/library.ts'
import { leastStriking } from '../../src-core/work/sensitivity.ts'
import { untouched } from '../../src-core/work/suggestions.ts'
import { work } from '../store/work.svelte.ts'
import { Findings } from './findings.svelte.ts'
import { preferences } from './preferences.svelte.ts'

export const VIEWS = ['read', 'review', 'search', 'collections', 'overview', 'compare'] as const
export type View = (typeof VIEWS)[number]

/** An open book: what is in it, and what the scholar is looking at. */
export class Desk {
  readonly id: string
  readonly findings: Findings
  private readonly text: Stored<'texts'>
  private readonly opened: Stored<'books'>

  view = $state<View>('read')
  filter = $state({ ...NO_FILTER })
  bestFirst = $state(true)
  /** Where the page is to be turned to. It is a new object each time, even for the same place. */
  destination = $state.raw({ offset: 0, centred: false })
  /** The word whose senses are open, and the reading that a pin would apply to. */
  word = $state.raw<(Span & { reading: Pin['reading'] }) | null>(null)
  /** Whether a click on a word in the panel adds or drops a pivot. */
  repairing = $state(false)
  search = $state({ query: '', anyForm: true, sense: '' })
  collection = $state('')
  private selection = $state.raw<Annotation>()

  constructor(record: Stored<'books'>, text: Stored<'texts'>) {
    this.id = record.id
    this.opened = record
    this.text = text
    this.findings = new Findings(record.id, text.text)
    this.destination = { offset: preferences.places[record.id] ?? 0, centred: false }
  }

  readonly record: Stored<'books'> = $derived.by(() => work.get('books', this.id) ?? this.opened)
  readonly book: Book = $derived.by(() => ({ ...this.text, ...this.record }))
  readonly pins = $derived.by(() => work.list('pins', this.id).sort((a, b) => a.made.localeCompare(b.made)))
  readonly collections = $derived.by(() =>
    work.list('collections', this.id).sort((a, b) => a.name.localeCompare(b.name)),
  )
  readonly annotations: Annotation[] = $derived.by(() => work.list('annotations', this.id))
  readonly tags = $derived(labelCounts(this.annotations, 'tag').map(([tag]) => tag))
  readonly unplaced = $derived(this.annotations.filter(({ unplaced }) => unplaced !== undefined))

  /** The scholar's annotations and the suggestions not yet touched, in the book's order. */
  readonly highlights = $derived.by(() =>
    [
      ...this.annotations.filter(({ unplaced }) => unplaced === undefined),
      ...untouched(this.findings.suggestions, this.annotations),
    ].sort((a, b) => a.start - b.start || a.end - b.end),
  )

  private readonly least = $derived.by(() =>
    leastStriking(this.findings.suggestions, preferences.sensitivity),
  )
  /** The highlights that the page shows at the chosen sensitivity. */
  readonly shown = $derived(
    this.highlights.filter(({ modified, striking }) => modified !== null || striking >= this.least),
  )

  readonly queue = $derived.by(() => {
    const matching = filtered(this.book, this.highlights, this.filter)
    return this.bestFirst ? matching.sort((a, b) => b.striking - a.striking) : matching
  })

  /**
   * A suggestion takes a new id when it is first touched, and its old one on undo, so its place is matched too.
   * A blank note is selected before it is stored.
   */
  readonly selected: Annotation | undefined = $derived.by(() => {
    const { selection } = this
    if (!selection) return undefined
    return (
      this.highlights.find(({ id }) => id === selection.id) ??
      (isFigure(selection)
        ? this.highlights.find((each) => each.start === selection.start && isFigure(each))
        : undefined) ??
      (selection.modified === null && !isFigure(selection) ? selection : undefined)
    )
  })

  get settings(): BookSettings {
    return bookSettings(this.record)
  }

  select(annotation: Annotation | undefined): void {
    this.selection = annotation
    this.word = null
  }

  /** Changes the view. The page opens where the scholar left it, and the queue on something to decide. */
  show(view: View): void {
    if (view === 'read' && this.view !== 'read') this.turnTo(preferences.places[this.id] ?? 0)
    this.view = view
    if (view === 'review' && !(this.selected && this.queue.includes(this.selected)))
      this.select(this.neighbour(1))
  }

  /** Opens the queue on just the highlights that `filter` lets through. */
  review(filter: Partial<Filter>): void {
    this.filter = { ...NO_FILTER, ...filter }
    this.show('review')
  }

  /** Turns to a place in the book. */
  turnTo(offset: number, centred = false): void {
    this.destination = { offset, centred }
    this.view = 'read'
  }

  /** The highlights that next and previous go through. */
  get sequence(): Annotation[] {
    return this.view === 'read'
      ? this.shown
      : this.view === 'collections'
        ? this.membersOf(this.collection)
        : this.queue
  }

  /** The highlight after or before the selected one, or with none selected the first in view. */
  neighbour(by: 1 | -1): Annotation | undefined {
    const { sequence, selected } = this
    const index = selected ? sequence.indexOf(selected) : -1
    if (index >= 0) return sequence[index + by]
    if (this.view !== 'read') return sequence.find(({ status }) => status === 'open') ?? sequence[0]
    const from = selected?.start ?? preferences.places[this.id] ?? 0
    return by > 0
      ? sequence.find(({ start }) => start >= from)
      : sequence.findLast(({ start }) => start < from)
  }

  goTo(annotation: Annotation | undefined): void {
    if (!annotation) return
    this.select(annotation)
    if (this.view === 'read') this.turnTo(annotation.start, true)
  }

  membersOf(collection: string): Annotation[] {
    const members = work.get('collections', this.id, collection)?.members ?? []
    return members.flatMap((id) => work.get('annotations', this.id, id) ?? [])
  }

  /** The sentences that hold a span, or its paragraphs until those are known. */
  passageAround(span: Span): Span {
    return this.findings.passageAround(span) ?? hull([span, ...within(this.book.paragraphs, span)])
  }

  /** The passages around `span` as the engine takes them. */
  excerpt(span: Span, picked: readonly Span[] = [], pins: readonly Pin[] = this.pins): Excerpt | undefined {
    const around = this.passageAround(span)
    const paragraphs = within(this.book.paragraphs, around)
      .filter((paragraph) => isAnalysed(paragraph) && overlaps(paragraph, span))
      .map(({ start, end }) => ({ start: Math.max(start, around.start), end: Math.min(end, around.end) }))
    return paragraphs.length > 0 ? excerptOf(this.book.text, paragraphs, pins, picked) : undefined
  }

  changeBook(change: Partial<Stored<'books'>>): void {
    void work.change('the change to the book', [put('books', { ...this.record, ...change })])
  }

  /** An annotation as it is stored: signed, dated, and with an id of its own if it was only a suggestion. */
  signed(annotation: Annotation): Stored<'annotations'> {
    return {
      ...annotation,
      book: this.id,
      id: annotation.modified === null ? crypto.randomUUID() : annotation.id,
      annotator: annotation.annotator || (annotation.modified === null ? preferences.annotator : ''),
      modified: new Date().toISOString(),
    }
  }

  /** Stores annotations, with any other changes, as one step that can be undone. The selection follows. */
  save(
    label: string,
    annotations: readonly Annotation[],
    others: Change[] = [],
    joinKey?: string,
  ): Stored<'annotations'>[] {
    const selected = annotations.findIndex(({ id }) => id === this.selected?.id)
    const signed = annotations.map((annotation) => this.signed(annotation))
    if (selected >= 0) this.selection = signed[selected]
    void work.change(label, [...signed.map((each) => put('annotations', each)), ...others], joinKey)
    return signed
  }

  /** Stores a keystroke. Those in one box in a row are undone together. */
  type(label: string, annotation: Annotation): void {
    const signed = this.signed(annotation)
    this.selection = signed
    this.save(label, [signed], [], `${label} ${signed.id}`)
  }
}
