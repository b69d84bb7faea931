import { hull, overlaps, within, type Span } from '../../src-core/span.ts'
import { metaphorRelated, unpackWords } from '../../src-core/analysis/packed-words.ts'
import type { WordResult } from '../../src-core/analysis/results.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import { annotationOf } from '../../src-core/work/suggestions.ts'
import { database, type CandidatesRecord, type ReadingsRecord } from '../store/database.ts'
import type { Listener } from './analyser.svelte.ts'

/** Sections read from the database at once: few enough that the window never stalls. */
const SECTIONS_AT_ONCE = 60

/** What analysis has found in the open book so far. */
export class Findings implements Listener {
  private suggested = $state.raw<ReadonlyMap<number, Annotation[]>>(new Map())
  private read = $state.raw<ReadonlyMap<number, ReadingsRecord>>(new Map())
  private generation = 0

  loading = $state(true)
  readonly suggestions = $derived(inOrder(this.suggested).flat())
  readonly sections = $derived(inOrder(this.read))
  /** Every lemma in the book, among other strings. */
  readonly vocabulary = $derived(new Set(this.sections.flatMap(({ words }) => words.strings)))
  readonly relatedWordCount = $derived(
    this.sections.reduce((sum, { words }) => sum + metaphorRelated(words).length, 0),
  )

  constructor(
    private readonly book: string,
    private readonly text: string,
  ) {}

  /** Reads the stored results, a few sections at a time. One that arrives meanwhile is the newer, and stays. */
  async load(): Promise<void> {
    const { book, generation } = this
    const keys = await database.candidates.where({ book }).primaryKeys()
    const ranges = keys.flatMap((key, index) =>
      index % SECTIONS_AT_ONCE === 0 ? [[key, keys[index + SECTIONS_AT_ONCE] ?? [book, Infinity]]] : [],
    )
    const suggested = new Map<number, Annotation[]>()
    for (const [from, to] of ranges) {
      for (const record of await database.candidates.where('[book+section]').between(from, to).toArray()) {
        suggested.set(record.section, this.suggestionsOf(record))
      }
    }
    if (generation === this.generation) this.suggested = new Map([...suggested, ...this.suggested])
    const read = new Map<number, ReadingsRecord>()
    for (const [from, to] of ranges) {
      for (const record of await database.readings.where('[book+section]').between(from, to).toArray())
        read.set(record.section, record)
    }
    if (generation === this.generation) this.read = new Map([...read, ...this.read])
    this.loading = false
  }

  stored(readings: ReadingsRecord, candidates: CandidatesRecord): void {
    if (readings.book !== this.book) return
    this.read = new Map(this.read).set(readings.section, readings)
    this.suggested = new Map(this.suggested).set(candidates.section, this.suggestionsOf(candidates))
  }

  forgotten(book: string): void {
    if (book !== this.book) return
    this.generation++
    this.read = new Map()
    this.suggested = new Map()
  }

  wordsIn(span: Span): WordResult[] {
    return within(this.sections, span).flatMap(({ words }) =>
      unpackWords(words, (index) => overlaps(span, { start: words.starts[index], end: words.ends[index] })),
    )
  }

  /** The passages that a span lies in, if they have been analysed. */
  passageAround(span: Span): Span | undefined {
    const passages = within(this.sections, span).flatMap((section) => within(section.passages, span))
    return passages.length > 0 ? hull(passages) : undefined
  }

  private suggestionsOf({ candidates }: CandidatesRecord): Annotation[] {
    return candidates.map((candidate) => annotationOf(this.text, candidate))
  }
}

function inOrder<Value>(bySection: ReadonlyMap<number, Value>): Value[] {
  return [...bySection].sort(([a], [b]) => a - b).map(([, value]) => value)
}
