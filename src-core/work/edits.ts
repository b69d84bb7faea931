/** What the scholar does to an annotation. Each returns a new one. */
import { bestOf } from '../settling/evidence.ts'
import { hull, overlaps, spanOf, type Span } from '../span.ts'
import { DETAIL_NAMES, type Annotation, type DetailName, type Details } from './annotation.ts'

export function withDetail<Name extends DetailName>(
  annotation: Annotation,
  name: Name,
  value: Details[Name],
): Annotation {
  return {
    ...annotation,
    details: { ...annotation.details, [name]: value },
    setByScholar: [...new Set([...annotation.setByScholar, name])],
    guesses: annotation.guesses.filter((guess) => guess !== name),
  }
}

export function withTag(annotation: Annotation, tag: string): Annotation {
  return { ...annotation, tags: [...new Set([...annotation.tags, tag])] }
}

/** The machine's `fresh` account of a figure, with all that the scholar said of the `old` ones that it replaces. */
export function remade(fresh: Annotation, ...old: [Annotation, ...Annotation[]]): Annotation {
  const [first] = old
  const decided = new Set(old.map(({ status }) => status).filter((status) => status !== 'open'))
  const gone = old.flatMap(({ pivots, dropped }) => [...pivots, ...dropped])
  let result: Annotation = {
    ...fresh,
    id: first.id,
    modified: first.modified,
    annotator: first.annotator,
    // Decisions that disagree are left for the scholar to make again.
    status: decided.size > 1 ? 'unsure' : ([...decided][0] ?? 'open'),
    dropped: gone.filter((span) => !fresh.pivots.some((pivot) => overlaps(pivot, span))).map(spanOf),
    tags: [...new Set(old.flatMap(({ tags }) => tags))],
    note: [...new Set(old.map(({ note }) => note).filter(Boolean))].join('\n\n'),
  }
  for (const name of DETAIL_NAMES) {
    const values = [
      ...new Set(
        old.filter(({ setByScholar }) => setByScholar.includes(name)).map(({ details }) => details[name]),
      ),
    ]
    if (values.length === 0) continue
    const isProse = name === 'contextual' || name === 'basic'
    result = withDetail(result, name, isProse ? values.join('\n') : values[0])
  }
  return result
}

/** Keeps the span that the scholar selected, which may be wider than the pivots. */
export function spanning(text: string, annotation: Annotation, span: Span): Annotation {
  const { start, end } = hull([annotation, span])
  return {
    ...annotation,
    start,
    end,
    quote: text.slice(start, end),
    passage: hull([annotation.passage, span]),
  }
}

/** The place among a figure's pivots where they stand furthest apart. */
export function widestGap(pivots: readonly Span[]): number {
  return bestOf([...pivots.keys()].slice(1), (index) => pivots[index].start - pivots[index - 1].end)
}

export type LabelKind = 'tag' | 'subject' | 'field'

export function labelsOf({ tags, details }: Annotation, kind: LabelKind): string[] {
  return (
    kind === 'tag' ? tags : kind === 'subject' ? [details.subject] : [details.source, details.target]
  ).filter(Boolean)
}

/** Each label in use and how many annotations have it, in alphabetical order. */
export function labelCounts(
  annotations: readonly Annotation[],
  kind: LabelKind,
): [label: string, count: number][] {
  const counts = new Map<string, number>()
  for (const annotation of annotations) {
    for (const label of new Set(labelsOf(annotation, kind))) counts.set(label, (counts.get(label) ?? 0) + 1)
  }
  return [...counts].sort(([a], [b]) => a.localeCompare(b))
}

/** Renames a label. A name already in use merges the two, and an empty one takes the label off. */
export function relabelled(annotation: Annotation, kind: LabelKind, from: string, to: string): Annotation {
  if (kind === 'tag') {
    return {
      ...annotation,
      tags: [...new Set(annotation.tags.map((tag) => (tag === from ? to : tag)).filter(Boolean))],
    }
  }
  const names = kind === 'subject' ? (['subject'] as const) : (['source', 'target'] as const)
  return names.reduce(
    (result, name) => (result.details[name] === from ? withDetail(result, name, to) : result),
    annotation,
  )
}
