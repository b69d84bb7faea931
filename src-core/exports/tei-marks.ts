import { hull, type Span } from '../span.ts'
import { tokensIn } from '../words/tokens.ts'
import { setterOf, type Annotation, type DetailName } from '../work/annotation.ts'
import type { Entry } from './entry.ts'
import { countsAsFigure, marksOf } from './pieces.ts'
import type { Attributes } from './xml.ts'

/** What the annotations say of one word. */
export interface WordMark {
  lemma?: string
  /** The attributes of its `seg`, if it is related to metaphor or signals one. */
  seg?: Attributes
  /** The ids of the notes on it. */
  readonly notes: Set<string>
}

/** As the VU Amsterdam Metaphor Corpus has them: `lit` is a direct metaphor. */
const TYPES = { indirect: 'met', direct: 'lit', implicit: 'impl' }

/** A word has one `seg`. Where figures overlap, the one that the scholar is surest of gives it. */
const SUREST_FIRST = ['accepted', 'unsure', 'open', 'rejected']

export function noteId({ number }: Entry): string {
  return `note${number}`
}

export function responsibleFor(annotation: Annotation, name: DetailName): Attributes {
  const setter = setterOf(annotation, name)
  return {
    resp: setter === 'scholar' ? '#scholar' : '#machine',
    cert: setter === 'machine’s guess' ? 'low' : null,
  }
}

/** The marks on the words of a text, by where each word starts. `wordsOf` gives the whole words that a span touches. */
export function wordMarks(
  text: string,
  entries: readonly Entry[],
  wordsOf: (span: Span) => Span[],
): Map<number, WordMark> {
  const marks = new Map<number, WordMark>()
  function markAt({ start }: Span): WordMark {
    const mark = marks.get(start) ?? { notes: new Set() }
    marks.set(start, mark)
    return mark
  }
  function markUnit(words: readonly Span[], seg: Attributes): void {
    const free = words.filter((word) => !markAt(word).seg)
    const id = free.length > 1 ? `unit${free[0].start}` : null
    free.forEach(
      (word, index) =>
        (markAt(word).seg = index === 0 ? { ...seg, 'xml:id': id } : { ...seg, corresp: `#${id}` }),
    )
  }

  const rank = ({ annotation }: Entry): number => SUREST_FIRST.indexOf(annotation.status)
  const placed = entries.filter(({ location }) => location).sort((a, b) => rank(a) - rank(b))
  for (const entry of placed) {
    const { annotation } = entry
    for (const unit of marksOf(annotation).map(wordsOf)) {
      for (const word of unit) markAt(word).notes.add(noteId(entry))
      if (countsAsFigure(annotation)) markUnit(unit, metaphorSeg(annotation))
    }
    for (const pivot of annotation.pivots)
      for (const word of wordsOf(pivot)) markAt(word).lemma ??= pivot.lemma
  }
  for (const { annotation } of placed.filter((entry) => countsAsFigure(entry.annotation))) {
    const signal = signalOf(text, annotation, wordsOf(hull([annotation.passage, annotation])))
    markUnit(signal, {
      function: 'mFlag',
      type: signal.length > 1 ? 'phrase' : 'lex',
      ...responsibleFor(annotation, 'signal'),
    })
  }
  return marks
}

function metaphorSeg({ details, status }: Annotation): Attributes {
  return {
    function: 'mrw',
    type: TYPES[details.relation ?? (details.kind === 'simile' ? 'direct' : 'indirect')],
    subtype: details.widlii ? 'WIDLII' : details.personification ? 'PP' : null,
    resp: status === 'open' ? '#machine' : '#scholar',
    cert: status === 'unsure' ? 'low' : null,
  }
}

/** The words of an annotation's signal, where they stand nearest to it in its passage. */
function signalOf(
  text: string,
  { details: { signal }, start, end }: Annotation,
  words: readonly Span[],
): Span[] {
  const spelt = (from: string, spans: readonly Span[]): string =>
    spans
      .map((span) => from.slice(span.start, span.end))
      .join(' ')
      .toLowerCase()
  const own = tokensIn(signal, { start: 0, end: signal.length })
  if (own.length === 0) return []
  const distance = ([first]: Span[]): number => Math.max(0, start - first.end, first.start - end)
  const places = words
    .map((_, index) => words.slice(index, index + own.length))
    .filter((run) => spelt(text, run) === spelt(signal, own))
  return places.sort((a, b) => distance(a) - distance(b))[0] ?? []
}
