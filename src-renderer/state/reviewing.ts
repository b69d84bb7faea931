/** Deciding on highlights, making new ones, and repairing them. */
import type { Pin } from '../../src-core/analysis/results.ts'
import { plural } from '../../src-core/plural.ts'
import { Refusal } from '../../src-core/refusal.ts'
import { hull, overlaps, spanOf, type Span } from '../../src-core/span.ts'
import { isFunctionWord } from '../../src-core/words/function-words.ts'
import { tokensIn } from '../../src-core/words/tokens.ts'
import { isFigure, type Annotation, type Status } from '../../src-core/work/annotation.ts'
import { remade, spanning } from '../../src-core/work/edits.ts'
import { pinId, put, remove, type Change } from '../../src-core/work/library.ts'
import { annotationOf, joinedCandidate, noteOn } from '../../src-core/work/suggestions.ts'
import { run } from '../processes.ts'
import { work } from '../store/work.svelte.ts'
import type { Desk } from './desk.svelte.ts'
import { notices } from './notices.svelte.ts'

export const DECISIONS = [
  { status: 'accepted', verb: 'Accept', key: 'a' },
  { status: 'rejected', verb: 'Reject', key: 'r' },
  { status: 'unsure', verb: 'Unsure', key: 'u' },
] as const

/** Decides on the selected highlight, or takes the same decision back. In the queue it moves on to the next. */
export function decide(desk: Desk, status: Status): void {
  const { selected } = desk
  if (!selected || !isFigure(selected)) return
  const again = selected.status === status
  const next = desk.view === 'review' && !again ? desk.neighbour(1) : undefined
  desk.save('the decision', [{ ...selected, status: again ? 'open' : status }])
  desk.goTo(next)
}

/** Decides on all of `annotations` that are undecided. */
export function decideAll(desk: Desk, annotations: readonly Annotation[], status: Status): void {
  const open = undecided(annotations)
  desk.save(
    plural(open.length, 'decision'),
    open.map((annotation) => ({ ...annotation, status })),
  )
  notices.tell(`${plural(open.length, 'candidate')} marked ${status}.`, true)
}

export function undecided(annotations: readonly Annotation[]): Annotation[] {
  return annotations.filter((annotation) => annotation.status === 'open' && isFigure(annotation))
}

/** The engine's two readings of the words that the scholar picked. */
async function explained(desk: Desk, pivots: readonly Span[], pins?: readonly Pin[]): Promise<Annotation> {
  const excerpt = pivots.length > 0 ? desk.excerpt(hull(pivots), pivots.map(spanOf), pins) : undefined
  const parts = excerpt ? await run({ task: 'explain', settings: desk.settings, excerpt }) : []
  if (parts.length === 0)
    throw new Refusal('A metaphor needs at least one word of the book’s prose or verse.')
  return annotationOf(desk.book.text, joinedCandidate(parts))
}

/** The most words that one selection makes pivots. The scholar can add more one by one. */
const MOST_PIVOTS = 12

/** Records a metaphor that the engine missed. Its content words become the pivots. */
export async function markMetaphor(desk: Desk, span: Span): Promise<void> {
  const { text } = desk.book
  const words = tokensIn(text, span)
  const content = words.filter(({ start, end }) => !isFunctionWord(text.slice(start, end).toLowerCase()))
  const figure = await explained(desk, (content.length > 0 ? content : words).slice(0, MOST_PIVOTS))
  desk.select(desk.save('the metaphor', [{ ...spanning(text, figure, span), status: 'accepted' }])[0])
}

export function noteAt(desk: Desk, span: Span): Annotation {
  return noteOn(desk.book.text, span, desk.passageAround(span))
}

export function addNote(desk: Desk, span: Span): void {
  desk.select(desk.save('the note', [noteAt(desk, span)])[0])
}

/** Removes the scholar's annotation. If it began as a suggestion, that shows again. */
export function discard(desk: Desk, annotation: Annotation): void {
  desk.save('the deletion', [], removal(desk, annotation))
  notices.tell('The annotation was deleted.', true)
}

/** Deletes an annotation, and puts `heir` in its place in every collection. */
function removal(desk: Desk, { id }: Annotation, heir?: string): Change[] {
  const collections = desk.collections
    .filter(({ members }) => members.includes(id))
    .map((each) =>
      put('collections', {
        ...each,
        members: [...new Set(each.members.flatMap((member) => (member === id ? (heir ?? []) : member)))],
      }),
    )
  return [remove('annotations', { book: desk.id, id }), ...collections]
}

/** The annotation as it now stands: the scholar may have gone on typing while the engine was asked. */
function latest(desk: Desk, annotation: Annotation): Annotation {
  const same = (each: Annotation): boolean =>
    each.start === annotation.start && each.end === annotation.end && isFigure(each)
  return work.get('annotations', desk.id, annotation.id) ?? desk.highlights.find(same) ?? annotation
}

export async function togglePivot(desk: Desk, figure: Annotation, word: Span): Promise<void> {
  const others = figure.pivots.filter((pivot) => !overlaps(pivot, word))
  if (others.length === 0 && figure.pivots.length > 0)
    throw new Refusal('A figure needs a pivot. Add another first, or reject the figure.')
  const fresh = await explained(desk, others.length < figure.pivots.length ? others : [...others, word])
  desk.save('the change of pivots', [remade(fresh, latest(desk, figure))])
}

/** Makes two figures of one, the second starting at the pivot numbered `at`. Both keep what the scholar wrote. */
export async function split(desk: Desk, figure: Annotation, at: number): Promise<void> {
  const halves = await Promise.all(
    [figure.pivots.slice(0, at), figure.pivots.slice(at)].map((pivots) => explained(desk, pivots)),
  )
  const [first, second] = halves.map((half) => remade(half, latest(desk, figure)))
  desk.save('the split', [first, { ...second, id: `${second.id} split`, modified: null }])
}

/** The figure after or before this one in the book. */
export function adjacent(desk: Desk, figure: Annotation, by: 1 | -1): Annotation | undefined {
  const figures = desk.highlights.filter((each) => each.pivots.length > 0)
  return figures[figures.indexOf(figure) + by]
}

export async function merge(desk: Desk, figure: Annotation, other: Annotation): Promise<void> {
  const fresh = await explained(desk, [...figure.pivots, ...other.pivots])
  const merged = desk.signed(remade(fresh, latest(desk, figure), latest(desk, other)))
  desk.select(desk.save('the merge', [merged], removal(desk, latest(desk, other), merged.id))[0])
}

/**
 * Pins a word's sense in one reading, or with `sense` undefined frees it. The selected annotation takes the
 * new readings, as the scholar is looking at it; no other stored annotation changes.
 */
export async function pin(
  desk: Desk,
  word: Span & Pick<Pin, 'reading'>,
  sense: string | null | undefined,
): Promise<void> {
  const { start, end, reading } = word
  const key = { book: desk.id, id: pinId(word) }
  const made =
    sense === undefined ? [] : [{ ...key, start, end, reading, sense, made: new Date().toISOString() }]
  const changes = [made.length > 0 ? put('pins', made[0]) : remove('pins', key)]

  const { selected } = desk
  const follows =
    selected && selected.modified !== null && selected.pivots.length > 0 && overlaps(selected.passage, word)
  if (!follows) return void desk.save('the pin', [], changes)
  const fresh = await explained(desk, selected.pivots, [
    ...desk.pins.filter(({ id }) => id !== key.id),
    ...made,
  ])
  desk.save('the pin', [spanning(desk.book.text, remade(fresh, latest(desk, selected)), selected)], changes)
}

/** Gives all that the scholar said in an unplaced annotation to a highlight in this text. */
export function placeAgain(desk: Desk, lost: Annotation, highlight: Annotation): void {
  const placed = desk.signed(remade(highlight, highlight, { ...lost, pivots: [], dropped: [] }))
  desk.select(desk.save('the placing', [placed], removal(desk, lost, placed.id))[0])
}
