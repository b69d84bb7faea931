import { SURE } from '../analysis/doubt.ts'
import type { Candidate, Side } from '../analysis/results.ts'
import { hull, spanOf, type Span } from '../span.ts'
import type { Annotation, Details } from './annotation.ts'
import { meaningsOf } from './wording.ts'

const NO_DETAILS: Details = {
  kind: null,
  relation: null,
  contextual: '',
  basic: '',
  signal: '',
  personification: false,
  widlii: false,
  source: '',
  target: '',
  subject: '',
}

/** A note on a literal passage, as yet untouched by the scholar. */
export function noteOn(text: string, span: Span, passage: Span): Annotation {
  return {
    id: `${span.start}-${span.end}`,
    ...spanOf(span),
    quote: text.slice(span.start, span.end),
    passage: hull([span, passage]),
    status: 'open',
    pivots: [],
    dropped: [],
    topic: null,
    support: { pictured: [], meant: [] },
    score: 0,
    striking: 0,
    details: NO_DETAILS,
    setByScholar: [],
    guesses: [],
    tags: [],
    note: '',
    annotator: '',
    modified: null,
  }
}

/** A candidate in the form of an annotation, with the MIPVU fields filled in from its two readings. */
export function annotationOf(text: string, candidate: Candidate): Annotation {
  const { kind, pivots, topic, readings, confidence, score, striking } = candidate
  const doubted = (['kind', 'topic', 'source', 'target'] as const).filter(
    (name) => candidate[name] && confidence[name] < SURE,
  )
  const figure = { pivots, topic, guesses: doubted }
  const [pictured, meant] = [meaningsOf(text, figure, 'pictured'), meaningsOf(text, figure, 'meant')]
  const said = (meanings: typeof meant): string =>
    meanings.map(({ words, meaning }) => `${words}: ${meaning}`).join('\n')
  const support = (side: Side): Span[] => readings[side].support
  return {
    ...noteOn(text, candidate, candidate.passage),
    pivots,
    topic,
    support: { pictured: support('pictured'), meant: support('meant') },
    score,
    striking,
    details: {
      ...NO_DETAILS,
      kind,
      relation: kind === 'simile' ? 'direct' : 'indirect',
      contextual: said(meant),
      basic: said(pictured),
      signal: kind === 'simile' ? signalOf(text, candidate) : '',
      personification: kind === 'personification',
      source: candidate.source ?? '',
      target: candidate.target ?? '',
    },
    guesses: [
      ...doubted,
      ...(pictured.some(({ guess }) => guess) ? (['basic'] as const) : []),
      ...(meant.some(({ guess }) => guess) ? (['contextual'] as const) : []),
    ],
  }
}

const SIGNALS = /\b(?:as if|as though|like|as|than|resembl\w+|seem\w*)\b/gi

/** The last word of comparison before a simile's picture, or failing that the first within or after it. */
function signalOf(text: string, { start, passage }: Candidate): string {
  const before = text.slice(passage.start, start).match(SIGNALS)?.at(-1)
  return (before ?? text.slice(start, passage.end).match(SIGNALS)?.[0] ?? '').toLowerCase()
}

/** One figure from the parts of it that stand in several passages. The most striking part speaks for the whole. */
export function joinedCandidate(parts: readonly Candidate[]): Candidate {
  const joined = (side: Side): Candidate['readings'][Side] => ({
    support: parts.flatMap(({ readings }) => readings[side].support),
    changes: parts.flatMap(({ readings }) => readings[side].changes),
  })
  return {
    ...parts.reduce((best, part) => (part.striking > best.striking ? part : best)),
    ...hull(parts),
    passage: hull(parts.map((part) => part.passage)),
    pivots: parts.flatMap((part) => part.pivots),
    readings: { pictured: joined('pictured'), meant: joined('meant') },
  }
}

/** The suggestions that the scholar has not dealt with: those with under half their pivots in an annotation. */
export function untouched(
  suggestions: readonly Annotation[],
  annotations: Iterable<Annotation>,
): Annotation[] {
  const taken = new Set<number>()
  for (const { pivots, dropped, unplaced } of annotations) {
    if (unplaced !== undefined) continue
    for (const { start } of pivots) taken.add(start)
    for (const { start } of dropped) taken.add(start)
  }
  return suggestions.filter(
    ({ pivots }) => 2 * pivots.filter(({ start }) => taken.has(start)).length < pivots.length,
  )
}
