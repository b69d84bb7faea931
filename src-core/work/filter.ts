import type { Book } from '../books/book.ts'
import { indexAt, quote } from '../span.ts'
import { decisionOf, type Annotation } from './annotation.ts'

/** An empty value lets everything through. */
export const NO_FILTER = {
  chapter: '',
  kind: '',
  status: '',
  word: '',
  topic: '',
  tag: '',
  source: '',
  target: '',
}
export type Filter = typeof NO_FILTER

export function filtered(book: Book, annotations: readonly Annotation[], filter: Filter): Annotation[] {
  const word = filter.word.trim().toLowerCase()
  const topic = filter.topic.trim().toLowerCase()
  const tests: Record<keyof Filter, (annotation: Annotation) => boolean> = {
    chapter: ({ start }) => indexAt(book.chapters, start) === Number(filter.chapter),
    kind: ({ details }) => details.kind === filter.kind,
    status: (annotation) => decisionOf(annotation) === filter.status,
    word: ({ pivots, quote: quoted }) =>
      pivots.length > 0
        ? pivots.some(
            (pivot) => pivot.lemma === word || quote(book.text, pivot).toLowerCase().startsWith(word),
          )
        : quoted.toLowerCase().includes(word),
    topic: (annotation) =>
      annotation.details.subject.toLowerCase().includes(topic) ||
      (annotation.topic !== null && quote(book.text, annotation.topic).toLowerCase().startsWith(topic)),
    tag: ({ tags }) => tags.includes(filter.tag),
    source: ({ details }) => details.source === filter.source,
    target: ({ details }) => details.target === filter.target,
  }
  const active = setIn(filter).map((name) => tests[name])
  return annotations.filter((annotation) => active.every((test) => test(annotation)))
}

function setIn(filter: Filter): (keyof Filter)[] {
  return (Object.keys(filter) as (keyof Filter)[]).filter((name) => filter[name].trim() !== '')
}

/** The filter in words, or nothing if it lets everything through. */
export function describeFilter(book: Book, filter: Filter): string {
  return setIn(filter)
    .map(
      (name) =>
        `${name}: ${name === 'chapter' ? book.chapters[Number(filter.chapter)]?.title : filter[name]}`,
    )
    .join('; ')
}

/** The figures with a pivot in the same two senses as `pivot`: every *sea* pictured and meant as this one is. */
export function inSameSense(
  annotations: readonly Annotation[],
  pivot: Annotation['pivots'][number],
): Annotation[] {
  return annotations.filter(({ pivots }) =>
    pivots.some(
      ({ lemma, pictured, meant }) =>
        lemma === pivot.lemma && pictured === pivot.pictured && meant === pivot.meant,
    ),
  )
}
