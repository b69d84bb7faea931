import { hull, within, type Span } from '../../src-core/span.ts'
import { metaphorRelated, stringsIn } from '../../src-core/analysis/packed-words.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import { annotationOf } from '../../src-core/work/suggestions.ts'
import { database, readSections, type CandidatesRecord, type ReadingsRecord } from '../store/database.ts'
import type { Listener } from './analyser.svelte.ts'

/** What analysis has found in the open book so far. */
export class Findings implements Listener {
  /** Both are by section, with holes for the sections still to come. */
  private suggested = $state.raw<Annotation[][]>([])
  private read = $state.raw<ReadingsRecord[]>([])
  private generation = 0

  loading = $state(true)
  readonly suggestions = $derived(this.suggested.flat())
  readonly sections = $derived(this.read.flat())
  /** Every lemma in the book, among other strings. */
  readonly vocabulary = $derived(stringsIn(this.sections.map(({ words }) => words)))
  readonly relatedWordCount = $derived(
    this.sections.reduce((sum, { words }) => sum + metaphorRelated(words).length, 0),
  )

  constructor(
    private readonly book: string,
    private readonly text: string,
  ) {}

  /** Reads the stored results. A section that arrives meanwhile is the newer, and stays. */
  async load(): Promise<void> {
    const { book, generation } = this
    const suggested = await readSections(database.candidates, book, (record) => this.suggestionsOf(record))
    if (generation === this.generation) this.suggested = Object.assign(suggested, this.suggested)
    const read = await readSections(database.readings, book, (record) => record)
    if (generation === this.generation) this.read = Object.assign(read, this.read)
    this.loading = false
  }

  stored(readings: ReadingsRecord, candidates: CandidatesRecord): void {
    const { book, section } = readings
    if (book !== this.book) return
    this.read = Object.assign(this.read.slice(), { [section]: readings })
    this.suggested = Object.assign(this.suggested.slice(), { [section]: this.suggestionsOf(candidates) })
  }

  forgotten(book: string): void {
    if (book !== this.book) return
    this.generation++
    this.read = []
    this.suggested = []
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
