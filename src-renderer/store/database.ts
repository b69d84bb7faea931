import { Dexie, type Table as DexieTable } from 'dexie'
import type { PackedWords } from '../../src-core/analysis/packed-words.ts'
import type { Candidate, PassageResult, Provenance } from '../../src-core/analysis/results.ts'
import type { DictionaryChoice } from '../../src-core/analysis/settings.ts'
import type { Span } from '../../src-core/span.ts'
import {
  LIBRARY_VERSION,
  TABLES,
  type Change,
  type Library,
  type Stored,
  type Table,
} from '../../src-core/work/library.ts'

export interface AnalysisRecord {
  readonly book: string
  /** Missing if it was cancelled before it began. */
  readonly made?: Provenance
  /** WordNet, where there is none. */
  readonly choice?: DictionaryChoice
  readonly sections: number
  /** A cancelled analysis waits to be asked. Any other that is unfinished goes on when the app starts. */
  readonly cancelled: boolean
}

/** A section's words and every consistent reading of its passages. */
export interface ReadingsRecord extends Span {
  readonly book: string
  readonly section: number
  readonly passages: PassageResult[]
  readonly words: PackedWords
}

export interface CandidatesRecord {
  readonly book: string
  readonly section: number
  readonly candidates: Candidate[]
}

export const database = new Dexie('twofold', { chromeTransactionDurability: 'strict' }) as Dexie & {
  [Name in Table]: DexieTable<Stored<Name>, [string, string]>
} & {
  analyses: DexieTable<AnalysisRecord, string>
  readings: DexieTable<ReadingsRecord, [string, number]>
  candidates: DexieTable<CandidatesRecord, [string, number]>
  /** The number of the last save, to compare with the kept files'. */
  saves: DexieTable<{ id: 'last'; serial: number }, 'last'>
}

database.version(LIBRARY_VERSION).stores({
  ...Object.fromEntries(TABLES.map((table) => [table, '[book+id]'])),
  analyses: 'book',
  readings: '[book+section]',
  candidates: '[book+section]',
  saves: 'id',
})

export async function lastSerial(): Promise<number> {
  return (await database.saves.get('last'))?.serial ?? 0
}

/** Makes all the changes or none. With `afresh`, they take the place of the whole library. */
export function writeChanges(changes: readonly Change[], serial: number, afresh = false): Promise<void> {
  return database.transaction('rw', [...TABLES, 'saves'], async () => {
    for (const name of TABLES) {
      const table = database.table(name)
      const own = changes.filter((change) => change.table === name)
      if (afresh) await table.clear()
      if (own.length === 0) continue
      await table.bulkDelete(own.filter(({ record }) => !record).map(({ book, id }) => [book, id]))
      await table.bulkPut(own.flatMap(({ record }) => record ?? []))
    }
    await database.saves.put({ id: 'last', serial })
  })
}

/** The given tables of the library, for one book or for all. */
export async function readTables(tables: readonly Table[], book?: string): Promise<Library> {
  const read = async (name: Table): Promise<unknown[]> =>
    tables.includes(name)
      ? (book ? database.table(name).where({ book }) : database.table(name)).toArray()
      : []
  return Object.fromEntries(
    await Promise.all(TABLES.map(async (name) => [name, await read(name)])),
  ) as Library
}

export function forgetAnalysis(book: string): Promise<void> {
  const tables = [database.analyses, database.readings, database.candidates]
  return database.transaction('rw', tables, async () => {
    for (const table of tables) await table.where({ book }).delete()
  })
}

/** Few enough that the window never stalls. */
const SECTIONS_AT_ONCE = 60

/** What `make` makes of each of a book's stored sections, at its section's place in a list with holes. */
export async function readSections<Row extends { section: number }, Made>(
  table: DexieTable<Row, [string, number]>,
  book: string,
  make: (record: Row) => Made,
): Promise<Made[]> {
  const made: Made[] = []
  for (;;) {
    const next = table.where('[book+section]').between([book, made.length], [book, Infinity])
    const records = await next.limit(SECTIONS_AT_ONCE).toArray()
    if (records.length === 0) return made
    for (const record of records) made[record.section] = make(record)
  }
}
