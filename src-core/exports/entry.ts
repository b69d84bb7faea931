import { SIDES, type Side } from '../analysis/results.ts'
import type { Book } from '../books/book.ts'
import { contains, hull, quote, within } from '../span.ts'
import {
  decisionOf,
  DETAIL_LABELS,
  DETAIL_NAMES,
  isFigure,
  setterOf,
  type Annotation,
  type DetailName,
  type Setter,
} from '../work/annotation.ts'
import { paragraphSpans } from '../moving/passages.ts'
import { meaningsOf, phraseOf } from '../work/wording.ts'
import { locationInWords } from './citation.ts'
import { locator, type Location } from './location.ts'
import { withOffsets } from './offsets.ts'
import { italicMark, marksOf, piecesOf, type Piece } from './pieces.ts'

export interface Detail {
  readonly name: DetailName
  /** Empty if not known. */
  readonly value: string
  readonly setter: Setter
}

export interface Row {
  readonly label: string
  readonly value: string
}

/** An annotation in words. Every format lays out the same entry. */
export interface Entry {
  readonly annotation: Annotation
  /** From 1. */
  readonly number: number
  readonly pivots: readonly string[]
  /** The pivots, or else the quote, cut to fit a heading. */
  readonly headword: string
  readonly decision: string
  /** Null if it is unplaced. */
  readonly location: Location | null
  readonly where: string
  /** The paragraphs of its passage, with its pivots marked. */
  readonly context: readonly Piece[][]
  /** A line for each meaning. */
  readonly readings: Record<Side, string>
  readonly topic: string
  readonly details: readonly Detail[]
  /** All that is known of it besides its context, place and decision, for a reader. */
  readonly rows: readonly Row[]
}

/** A longer quote is cut short as a headword, so that a heading fits one line. */
const MOST_HEADWORD_WORDS = 7

const UNPLACED = 'Unplaced: quoted from another text of the book'
const READING_LABELS: Record<Side, string> = { pictured: 'As pictured', meant: 'As meant' }
const DETAIL_OF_SIDE: Record<Side, DetailName> = { pictured: 'basic', meant: 'contextual' }
const SETTER_LABELS: [Setter, string][] = [
  ['scholar', 'Set by the scholar'],
  ['machine', 'Set by the machine'],
  ['machine’s guess', 'Machine’s guess'],
]

export function entriesOf(book: Book, annotations: readonly Annotation[]): Entry[] {
  const locate = locator(book)
  return annotations.map((annotation, index) => {
    const location = annotation.unplaced === undefined ? locate(annotation) : null
    const [text, inText] = location ? [book.text, annotation] : inOldPassage(annotation)
    const passage = hull([inText.passage, inText])
    const marks = [...marksOf(inText), ...within(location ? book.italics : [], passage).map(italicMark)]
    const reading = (side: Side): string =>
      meaningsOf(text, inText, side)
        .map(({ words, meaning }) => `${words}: ${meaning}`)
        .join('\n')
    const described = {
      annotation,
      readings: { pictured: reading('pictured'), meant: reading('meant') },
      topic: inText.topic ? quote(text, inText.topic) : '',
      details: DETAIL_NAMES.map((name) => detailOf(annotation, name)),
    }
    return {
      ...described,
      number: index + 1,
      pivots: inText.pivots.map((pivot) => quote(text, pivot)),
      headword: shortened(phraseOf(text, inText.pivots) || quote(text, inText)),
      decision: decisionOf(annotation),
      location,
      where: location ? locationInWords(book, location) : UNPLACED,
      context: paragraphSpans(text, passage).map((paragraph) => piecesOf(text, paragraph, marks)),
      rows: rowsOf(described),
    }
  })
}

/** An unplaced annotation's old passage, and the annotation with its offsets counted from the start of that. */
function inOldPassage(annotation: Annotation): [string, Annotation] {
  const { unplaced = '', quote, start, passage } = annotation
  const text = unplaced.includes(quote) ? unplaced : quote
  const at = text.startsWith(quote, start - passage.start)
    ? Math.max(0, start - passage.start)
    : text.indexOf(quote)
  const inText = withOffsets(annotation, (offset) => offset - start + at)
  const whole = { start: 0, end: text.length }
  return [
    text,
    { ...inText, passage: whole, topic: inText.topic && contains(whole, inText.topic) ? inText.topic : null },
  ]
}

function shortened(quote: string): string {
  const words = quote.trim().split(/\s+/, MOST_HEADWORD_WORDS + 1)
  return words.slice(0, MOST_HEADWORD_WORDS).join(' ') + (words.length > MOST_HEADWORD_WORDS ? ' …' : '')
}

function detailOf(annotation: Annotation, name: DetailName): Detail {
  const value = annotation.details[name] ?? ''
  return {
    name,
    value: value === true ? 'yes' : value === false ? 'no' : value,
    setter: setterOf(annotation, name),
  }
}

function rowsOf({
  annotation,
  readings,
  topic,
  details,
}: Pick<Entry, 'annotation' | 'readings' | 'topic' | 'details'>): Row[] {
  // A meaning that only repeats a reading is not spelled out again: the reading says who set it.
  const repeating = (side: Side): Detail | undefined =>
    details.find(
      ({ name, value }) => name === DETAIL_OF_SIDE[side] && value !== '' && value === readings[side],
    )
  const repeated = SIDES.map(repeating)
  const worthSaying = details
    .filter((detail) => !repeated.includes(detail))
    .filter(({ name, setter }) => annotation.details[name] || (setter === 'scholar' && isFigure(annotation)))
  const setBy = (setter: Setter): string =>
    worthSaying
      .filter((detail) => detail.setter === setter)
      .map(({ name, value }) => `${DETAIL_LABELS[name]}: ${value || 'none'}`)
      .join(' · ')
  return [
    ...SIDES.map((side, index) => ({
      label: READING_LABELS[side],
      value: readings[side] + (repeated[index] ? ` [${repeated[index].setter}]` : ''),
    })),
    { label: annotation.guesses.includes('topic') ? 'Topic (a guess)' : 'Topic', value: topic },
    { label: 'Note', value: annotation.note },
    { label: 'Tags', value: annotation.tags.join('; ') },
    ...SETTER_LABELS.map(([setter, label]) => ({ label, value: setBy(setter) })),
    { label: 'Annotator', value: annotation.annotator },
  ].filter(({ value }) => value.trim() !== '')
}
