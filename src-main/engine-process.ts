/** The analysis process: all the work that takes time, away from the window and the menus. */
import { createHash } from 'node:crypto'
import { excerptOf } from '../src-core/analysis/excerpt.ts'
import type { Outcomes, TextJob } from '../src-core/analysis/jobs.ts'
import { analysable } from '../src-core/analysis/open-book.ts'
import { Pool } from '../src-core/analysis/pool.ts'
import { provenanceOf } from '../src-core/analysis/provenance.ts'
import { wordNet } from '../src-core/analysis/resources.ts'
import type { Provenance } from '../src-core/analysis/results.ts'
import { sectionsOf } from '../src-core/analysis/sections.ts'
import {
  bookSettings,
  DEFAULT_METHOD,
  type DictionaryChoice,
  type Settings,
} from '../src-core/analysis/settings.ts'
import { storedSection, type StoredSection } from '../src-core/analysis/stored-section.ts'
import type { Book } from '../src-core/books/book.ts'
import { bookFromText, readBook } from '../src-core/books/read-book.ts'
import { relatedWords } from '../src-core/dictionary/related.ts'
import { Overlap } from '../src-core/evidence/overlap.ts'
import type { ExportFormat, Report } from '../src-core/exports/report.ts'
import type { Span } from '../src-core/span.ts'
import type { Annotation } from '../src-core/work/annotation.ts'
import { extendedMetaphors, type PicturedFigure } from '../src-core/work/extended.ts'
import type { NamedBytes } from './bridge.ts'
import { answer } from './calls.ts'
import { DictionaryRequests } from './dictionary-requests.ts'

export interface ImportedBook {
  readonly id: string
  readonly book: Book
  /** If it came as a result of the command line. */
  readonly analysed?: { made: Provenance; choice: DictionaryChoice; sections: StoredSection[] }
}

/** It has a figure, and a word that no dictionary has, so that every part of the engine is used. */
const WARMING = 'A brillig tide of grief drowned her heart.'

const pool = new Pool()
const dictionaries = new DictionaryRequests(pool, process.argv[2])

function imported(book: Book): ImportedBook {
  return { id: createHash('sha256').update(book.text).digest('hex'), book: analysable(book) }
}

async function importedAnalysis(bytes: Uint8Array): Promise<ImportedBook> {
  const { readAnalysis } = await import('../src-core/analysis/read-analysis.ts')
  const { made, choice, passages, words, candidates, ...book } = readAnalysis(bytes)
  const sections = sectionsOf(book).map((section) => storedSection(section, { passages, words, candidates }))
  return { ...imported(book), analysed: { made, choice, sections } }
}

const requests = {
  ...dictionaries.requests,
  /** Opens the default method in one worker, so that the first book need not wait for it. */
  async warm(): Promise<void> {
    const excerpt = excerptOf(WARMING, [{ start: 0, end: WARMING.length }])
    await pool.run({ task: 'analyse', settings: bookSettings({ method: DEFAULT_METHOD }), excerpt })
  },
  lanes: (): number => pool.size,
  provenanceOf: async (settings: Settings): Promise<Provenance> =>
    provenanceOf(await dictionaries.located(settings)),
  run: async (job: TextJob): Promise<Outcomes[TextJob['task']]> =>
    pool.run({ ...job, settings: await dictionaries.located(job.settings) }),
  readBook: async ({ name, bytes }: NamedBytes): Promise<ImportedBook> =>
    /\.json$/i.test(name) ? importedAnalysis(bytes) : imported(await readBook(name, bytes)),
  readText: (title: string, text: string): ImportedBook => imported(bookFromText(title, text)),
  readSample: async (): Promise<ImportedBook> => imported((await import('./sample.ts')).mobyDick()),
  relatedWords: (words: string[]): string[] => relatedWords(wordNet(), words),
  async extendedMetaphors(choice: DictionaryChoice, figures: PicturedFigure[]): Promise<number[][]> {
    const dictionary = await dictionaries.open(choice)
    return extendedMetaphors(dictionary, new Overlap(dictionary), figures)
  },

  async writeExport(format: Exclude<ExportFormat, 'pdf'>, report: Report): Promise<Uint8Array> {
    return (await import('../src-core/exports/write-export.ts')).writeExport(format, report)
  },
  async readAnnotations(book: Book, bytes: Uint8Array): Promise<Annotation[]> {
    return (await import('../src-core/exports/read-web-annotation.ts')).readWebAnnotations(book, bytes)
  },
  /** Where annotations, and other spans, stand in a corrected text. */
  async move(
    lists: Annotation[][],
    spans: Span[],
    from: string,
    to: string,
  ): Promise<{ lists: Annotation[][]; spans: (Span | null)[] }> {
    const { moveAnnotations, placeFinder } = await import('../src-core/moving/moving.ts')
    const place = placeFinder(from, to)
    return {
      lists: lists.map((annotations) => moveAnnotations(annotations, from, to, place)),
      spans: spans.map(place),
    }
  },
}

export type EngineRequests = typeof requests

process.parentPort.on(
  'message',
  async ({ data: [serial, name, values] }: { data: [number, string, unknown[]] }) => {
    process.parentPort.postMessage([serial, await answer(requests, name, values)])
  },
)
