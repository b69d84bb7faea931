/** The analysis process: all the work that takes time, away from the window and the menus. */
import { createHash } from 'node:crypto'
import type { Job, Outcomes } from '../src-core/analysis/jobs.ts'
import { analysable } from '../src-core/analysis/open-book.ts'
import { Pool } from '../src-core/analysis/pool.ts'
import { provenanceOf } from '../src-core/analysis/provenance.ts'
import { wordNet } from '../src-core/analysis/resources.ts'
import type { Book } from '../src-core/books/book.ts'
import { bookFromText, readBook } from '../src-core/books/read-book.ts'
import { definitionOf } from '../src-core/dictionary/dictionary.ts'
import { relatedWords } from '../src-core/dictionary/related.ts'
import { Overlap } from '../src-core/evidence/overlap.ts'
import type { ExportFormat, Report } from '../src-core/exports/report.ts'
import type { Span } from '../src-core/span.ts'
import type { Annotation } from '../src-core/work/annotation.ts'
import { extendedMetaphors, type PicturedFigure } from '../src-core/work/extended.ts'
import type { NamedBytes } from './bridge.ts'
import { answer } from './calls.ts'

export interface ImportedBook {
  readonly id: string
  readonly book: Book
}

const pool = new Pool()

function imported(book: Book): ImportedBook {
  return { id: createHash('sha256').update(book.text).digest('hex'), book: analysable(book) }
}

const requests = {
  lanes: (): number => pool.size,
  provenanceOf,
  run: (job: Job): Promise<Outcomes[keyof Outcomes]> => pool.run(job),
  readBook: async ({ name, bytes }: NamedBytes): Promise<ImportedBook> =>
    imported(await readBook(name, bytes)),
  readText: (title: string, text: string): ImportedBook => imported(bookFromText(title, text)),
  readSample: async (): Promise<ImportedBook> => imported((await import('./sample.ts')).mobyDick()),
  define: (keys: string[]): string[] => keys.map((key) => definitionOf(wordNet(), key)),
  relatedWords: (words: string[]): string[] => relatedWords(wordNet(), words),
  extendedMetaphors: (figures: PicturedFigure[]): number[][] =>
    extendedMetaphors(wordNet(), new Overlap(wordNet()), figures),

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
    return {
      lists: lists.map((annotations) => moveAnnotations(annotations, from, to)),
      spans: spans.map(placeFinder(from, to)),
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
