import { SvelteSet } from 'svelte/reactivity'
import { excerptOf } from '../../src-core/analysis/excerpt.ts'
import { inLanes } from '../../src-core/analysis/lanes.ts'
import { unpackWords } from '../../src-core/analysis/packed-words.ts'
import type { Provenance } from '../../src-core/analysis/results.ts'
import { sectionsOf } from '../../src-core/analysis/sections.ts'
import {
  bookSettings,
  sameSettings,
  type DictionaryChoice,
  type Settings,
} from '../../src-core/analysis/settings.ts'
import { storedSection, type StoredSection } from '../../src-core/analysis/stored-section.ts'
import { overlaps, type Span } from '../../src-core/span.ts'
import type { ImportedBook } from '../../src-main/engine-process.ts'
import { engine, run } from '../processes.ts'
import { database, forgetAnalysis, type CandidatesRecord, type ReadingsRecord } from '../store/database.ts'
import { work } from '../store/work.svelte.ts'
import { notices } from './notices.svelte.ts'
import { preferences } from './preferences.svelte.ts'

export interface Progress {
  readonly made: Provenance
  readonly choice?: DictionaryChoice
  readonly done: number
  readonly sections: number
}

/** Hears of a book's results as they are stored. */
export interface Listener {
  stored(readings: ReadingsRecord, candidates: CandidatesRecord): void
  forgotten(book: string): void
}

const settingsOf = ({ made, choice }: Omit<Progress, 'done'>): Settings => ({
  method: made.method,
  ...choice,
})

/** Analyses books a section at a time, one book after another, and stores each section as it comes. */
class Analyser {
  progress = $state.raw<Record<string, Progress | undefined>>({})
  listener?: Listener

  /** The books that are being analysed or are waiting to be, in turn. */
  wanted = $state.raw<string[]>([])

  /** Books that have stopped, but would start again after a quit, because their stop is not stored yet. */
  readonly cancelling = new SvelteSet<string>()

  /** Books whose results are to be thrown away before any more are made. */
  private readonly stale = new Set<string>()
  private turn: Promise<void> = Promise.resolve()
  private resettling: Promise<void> = Promise.resolve()

  /** Picks up where the last run of the app left off. */
  async start(): Promise<void> {
    const analyses = await database.analyses.toArray()
    for (const { book } of analyses) if (!work.get('books', book)) await forgetAnalysis(book)
    for (const record of work.list('books')) {
      const { id } = record
      const analysis = analyses.find(({ book }) => book === id)
      const done = await database.candidates.where({ book: id }).count()
      if (analysis?.made) this.report(id, { ...analysis, made: analysis.made, done })
      if (!analysis || (!analysis.cancelled && !(analysis.made && done === analysis.sections)))
        this.resume(id)
      else this.follow(record)
    }
  }

  /** Analyses what is left of a book. The book that was asked for last goes first. */
  resume(book: string): void {
    this.wanted = [book, ...this.wanted.filter((each) => each !== book)]
    void database.analyses.update(book, { cancelled: false })
    this.turn = this.turn.then(async () => {
      while (this.wanted.length > 0) {
        const [next] = this.wanted
        await this.analyse(next).catch((error: unknown) => {
          notices.fail(error, `${work.get('books', next)?.title} could not be analysed`)
          this.stop(next)
        })
      }
    })
  }

  async cancel(book: string): Promise<void> {
    this.stop(book)
    this.cancelling.add(book)
    await database.analyses.upsert(book, { cancelled: true }).finally(() => this.cancelling.delete(book))
  }

  /** Throws a book's results away and makes them again. The scholar's work is stored apart, and stays. */
  again(book: string): void {
    this.stale.add(book)
    this.resume(book)
  }

  /** Analyses a book again if its method or dictionary has changed. */
  follow(record: Settings & { id: string }): void {
    const progress = this.progress[record.id]
    if (progress && !sameSettings(settingsOf(progress), record)) this.again(record.id)
  }

  /** Takes the results that the command line made. */
  async adopt(
    book: string,
    { made, choice, sections }: NonNullable<ImportedBook['analysed']>,
  ): Promise<void> {
    await forgetAnalysis(book)
    const analysis = { made, choice, sections: sections.length }
    await database.analyses.put({ book, ...analysis, cancelled: false })
    await database.transaction('rw', database.readings, database.candidates, async () => {
      for (const [index, section] of sections.entries()) await this.store(book, index, section)
    })
    this.report(book, { ...analysis, done: sections.length })
  }

  stop(book: string): void {
    this.wanted = this.wanted.filter((each) => each !== book)
  }

  /** Settles again the passage that holds `word`, under its pins as they now are. */
  resettle(book: string, word: Span): Promise<void> {
    const next = this.resettling.then(async () => {
      const text = work.get('texts', book)
      const progress = this.progress[book]
      if (!text || !progress) return
      const key: [string, number] = [book, sectionsOf(text).findIndex((section) => overlaps(section, word))]
      const [readings, found] = [await database.readings.get(key), await database.candidates.get(key)]
      const passage = readings?.passages.find((each) => overlaps(each, word))
      if (!readings || !found || !passage) return

      const fresh = await run({
        task: 'analyse',
        settings: settingsOf(progress),
        excerpt: excerptOf(text.text, [passage], work.list('pins', book)),
      })
      const spliced = <Item extends Span>(old: Item[], made: Item[]): Item[] =>
        [...old.filter((item) => !overlaps(item, passage)), ...made].sort((a, b) => a.start - b.start)
      await this.store(
        book,
        key[1],
        storedSection(readings, {
          passages: spliced(readings.passages, fresh.passages),
          words: spliced(unpackWords(readings.words), fresh.words),
          candidates: spliced(found.candidates, fresh.candidates),
        }),
      )
    })
    this.resettling = next.catch((error: unknown) => notices.fail(error))
    return this.resettling
  }

  private async analyse(book: string): Promise<void> {
    await work.load(book)
    const [record, text] = [work.get('books', book), work.get('texts', book)]
    if (!record || !text) return this.stop(book)
    const settings = bookSettings(record)
    const progress = this.progress[book]
    const finished =
      progress && progress.done === progress.sections && sameSettings(settingsOf(progress), settings)
    if (finished && !this.stale.has(book)) return this.stop(book)

    const made = await engine.provenanceOf(settings)
    // Results from two models are never mixed in one book.
    const changed = JSON.stringify((await database.analyses.get(book))?.made) !== JSON.stringify(made)
    if (this.stale.delete(book) || changed) {
      await forgetAnalysis(book)
      this.listener?.forgotten(book)
    }

    const sections = sectionsOf(text)
    const done = new Set(
      (await database.candidates.where({ book }).primaryKeys()).map(([, section]) => section),
    )
    const left = [...sections.keys()].filter((section) => !done.has(section))
    const analysis = {
      made,
      choice: { dictionary: settings.dictionary, withWordNet: settings.withWordNet },
      sections: sections.length,
    }
    await database.analyses.put({
      book,
      ...analysis,
      cancelled: !this.wanted.includes(book),
    })
    this.report(book, { ...analysis, done: done.size })

    const next = (): number | undefined => {
      if (this.wanted[0] !== book || this.stale.has(book)) return undefined
      const ahead = left.findIndex((section) => sections[section].end > (preferences.places[book] ?? 0))
      return left.splice(Math.max(0, ahead), 1)[0]
    }
    // One more lane than workers, so that none waits while a result is being stored.
    await inLanes((await engine.lanes()) + 1, next, async (section) => {
      const excerpt = excerptOf(text.text, sections[section].paragraphs, work.list('pins', book))
      await this.store(
        book,
        section,
        storedSection(sections[section], await run({ task: 'analyse', settings, excerpt })),
      )
      this.report(book, { ...analysis, done: done.add(section).size })
    })
    if (done.size === sections.length && !this.stale.has(book)) this.stop(book)
  }

  private async store(
    book: string,
    section: number,
    { candidates: found, ...rest }: StoredSection,
  ): Promise<void> {
    const readings = { book, section, ...rest }
    const candidates = { book, section, candidates: found }
    await database.transaction('rw', database.readings, database.candidates, async () => {
      await database.readings.put(readings)
      await database.candidates.put(candidates)
    })
    this.listener?.stored(readings, candidates)
  }

  private report(book: string, progress: Progress): void {
    this.progress = { ...this.progress, [book]: progress }
  }
}

export const analyser = new Analyser()
