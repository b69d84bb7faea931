import { SIDES, type Side } from '../analysis/results.ts'
import type { Book } from '../books/book.ts'
import { hull, quote, within, type Span } from '../span.ts'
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
import { paragraphSpans } from '../work/moving-passages.ts'
import { locationInWords } from './citation.ts'
import { locator, type Location } from './location.ts'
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
  /** The pivots, or else the start of the quote. */
  readonly headword: string
  readonly decision: string
  /** Null if it is unplaced. */
  readonly location: Location | null
  readonly where: string
  /** The paragraphs of its passage, with its pivots marked. */
  readonly context: readonly Piece[][]
  /** A line for each pivot. */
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
const SIDE_OF_DETAIL: Partial<Record<DetailName, Side>> = { basic: 'pictured', contextual: 'meant' }
const SETTER_LABELS: [Setter, string][] = [
  ['scholar', 'Set by the scholar'],
  ['machine', 'Set by the machine'],
  ['machine’s guess', 'Machine’s guess'],
]

export function entriesOf(book: Book, annotations: readonly Annotation[]): Entry[] {
  const locate = locator(book)
  return annotations.map((annotation, index) => {
    const location = annotation.unplaced === undefined ? locate(annotation) : null
    const { text, origin } = textOf(book, annotation)
    const local = <Item extends Span>(span: Item): Item => ({ ...span, start: span.start - origin, end: span.end - origin })
    const wordsAt = (span: Span): string => (span.start < origin ? '' : quote(text, local(span)))
    const passage = hull([annotation.passage, annotation])
    const marks = [...marksOf(annotation).map(local), ...(location ? within(book.italics, passage).map(italicMark) : [])]
    const isIntact = text.startsWith(annotation.quote, annotation.start - origin)
    const pivots = annotation.pivots.map((pivot) => (isIntact && wordsAt(pivot)) || pivot.lemma)
    const topic = isIntact && annotation.topic ? wordsAt(annotation.topic) : ''
    const described = {
      annotation,
      readings: readingsOf(annotation, pivots, topic),
      topic,
      details: DETAIL_NAMES.map((name) => detailOf(annotation, name)),
    }
    return {
      ...described,
      number: index + 1,
      pivots,
      headword: pivots.join(', ') || shortened(annotation.quote),
      decision: decisionOf(annotation),
      location,
      where: location ? locationInWords(book, location) : UNPLACED,
      context: paragraphSpans(text, location ? passage : { start: 0, end: text.length }).map((paragraph) =>
        piecesOf(text, paragraph, isIntact ? marks : []),
      ),
      rows: rowsOf(described),
    }
  })
}

/** The text that an annotation's offsets point into, and the offset at which that text starts. */
function textOf(book: Book, annotation: Annotation): { text: string; origin: number } {
  if (annotation.unplaced === undefined) return { text: book.text, origin: 0 }
  return { text: annotation.unplaced || annotation.quote, origin: Math.min(annotation.passage.start, annotation.start) }
}

function shortened(quote: string): string {
  const words = quote.trim().split(/\s+/, MOST_HEADWORD_WORDS + 1)
  return words.slice(0, MOST_HEADWORD_WORDS).join(' ') + (words.length > MOST_HEADWORD_WORDS ? ' …' : '')
}

function readingsOf({ pivots }: Annotation, words: readonly string[], topic: string): Record<Side, string> {
  const carriedOver = `carried over to ${topic ? `“${topic}”` : 'the topic'}`
  const reading = (side: Side): string =>
    pivots
      .map((pivot, index) => {
        const otherwise = pivot[side] ?? (side === 'meant' ? carriedOver : 'not in the dictionary')
        return `${words[index]}: ${pivot.definitions[side] ?? otherwise}`
      })
      .join('\n')
  return { pictured: reading('pictured'), meant: reading('meant') }
}

function detailOf(annotation: Annotation, name: DetailName): Detail {
  const value = annotation.details[name] ?? ''
  return { name, value: value === true ? 'yes' : value === false ? 'no' : value, setter: setterOf(annotation, name) }
}

function rowsOf({ annotation, readings, topic, details }: Pick<Entry, 'annotation' | 'readings' | 'topic' | 'details'>): Row[] {
  const worthSaying = details.filter(
    ({ name, setter }) => annotation.details[name] || (setter === 'scholar' && isFigure(annotation)),
  )
  const setBy = (setter: Setter): string =>
    worthSaying
      .filter((detail) => detail.setter === setter)
      .map((detail) => `${DETAIL_LABELS[detail.name]}: ${briefly(annotation, detail)}`)
      .join(' · ')
  return [
    ...SIDES.map((side) => ({ label: READING_LABELS[side], value: readings[side] })),
    { label: annotation.guesses.includes('topic') ? 'Topic (a guess)' : 'Topic', value: topic },
    { label: 'Note', value: annotation.note },
    { label: 'Tags', value: annotation.tags.join('; ') },
    ...SETTER_LABELS.map(([setter, label]) => ({ label, value: setBy(setter) })),
    { label: 'Annotator', value: annotation.annotator },
  ].filter(({ value }) => value.trim() !== '')
}

/** A meaning that the machine copied from a reading is not spelled out a second time. */
function briefly({ pivots }: Annotation, { name, value, setter }: Detail): string {
  const side = SIDE_OF_DETAIL[name]
  if (!side || setter === 'scholar') return value || 'none'
  const definitions = pivots.flatMap((pivot) => pivot.definitions[side] ?? [])
  const isCopied = definitions.length > 0 && definitions.every((definition) => value.includes(definition))
  return isCopied ? READING_LABELS[side].toLowerCase() : value
}
