import { z } from 'zod'
import { SIDES, type Pin } from '../analysis/results.ts'
import { bookSettings, METHODS, type Settings } from '../analysis/settings.ts'
import type { Book } from '../books/book.ts'
import { Refusal } from '../refusal.ts'
import { annotationSchema, spanSchema } from './annotation.ts'

/** The layout of the database, the journal and the library file. A change that older files would not fit needs a migration and a fixture. */
export const LIBRARY_VERSION = 1

/** A book's id is the SHA-256 of its text, so a record can never point into another text than its own. */
const keyed = z.object({ book: z.string(), id: z.string() })

/** Stands for the book of a record that belongs to the whole library. */
export const EVERY_BOOK = ''

/** What the scholar may change of a book, and what never changes. */
const detailsSchema = z.object({
  title: z.string(),
  author: z.string().nullable(),
  edition: z.string().nullable(),
  chapters: z.array(spanSchema.extend({ title: z.string(), excluded: z.boolean().optional() })),
})
const textSchema = z.object({
  text: z.string(),
  paragraphs: z.array(spanSchema.extend({ kind: z.enum(['prose', 'verse', 'heading', 'apparatus']) })),
  italics: z.array(spanSchema),
  pages: z.array(z.object({ start: z.int(), label: z.string() })),
})
export const bookSchema = detailsSchema.extend(textSchema.shape)

const tableSchemas = {
  books: keyed.extend({
    ...detailsSchema.shape,
    method: z.enum(METHODS),
    dictionary: z.string().optional(),
    withWordNet: z.boolean().optional(),
    added: z.string(),
  }),
  texts: keyed.extend(textSchema.shape),
  annotations: annotationSchema.extend(keyed.shape),
  pins: spanSchema.extend({
    ...keyed.shape,
    reading: z.enum(['ordinary', ...SIDES]),
    sense: z.string().nullable(),
    made: z.string(),
  }),
  /** `members` are annotations' ids, in the scholar's order. */
  collections: keyed.extend({ name: z.string(), memo: z.string(), members: z.array(z.string()) }),
  /** Someone else's annotations of the book, for comparison. */
  colleagues: keyed.extend({ name: z.string(), annotations: z.array(annotationSchema) }),
  /** Saved searches. The id is the list's name. */
  wordLists: keyed.extend({ words: z.string() }),
  /** The scholar's own fields of meaning. The id is the field's name. */
  fields: keyed,
}

export type Table = keyof typeof tableSchemas
export type Stored<Name extends Table> = z.infer<(typeof tableSchemas)[Name]>
export const TABLES = Object.keys(tableSchemas) as Table[]

/** All that the scholar has made or brought. Unlike an analysis, none of it can be made again. */
export type Library = { [Name in Table]: Stored<Name>[] }

/** Puts a record, or with a `record` of null deletes it. */
export type Change = {
  [Name in Table]: { table: Name; book: string; id: string; record: Stored<Name> | null }
}[Table]

export function put<Name extends Table>(table: Name, record: Stored<Name>): Change {
  return { table, book: record.book, id: record.id, record } as Change
}

export function remove(table: Table, { book, id }: { book: string; id: string }): Change {
  return { table, book, id, record: null }
}

/** A word has at most one pin in each reading. */
export const pinId = ({ reading, start }: Pick<Pin, 'reading' | 'start'>): string => `${reading} ${start}`
export const pinStart = (id: string): number => Number(id.split(' ')[1])

export function bookRecords(id: string, book: Book, settings: Settings): Change[] {
  const { title, author, edition, chapters, text, paragraphs, italics, pages } = book
  const key = { book: id, id }
  return [
    put('books', {
      ...key,
      title,
      author,
      edition,
      chapters: [...chapters],
      ...bookSettings(settings),
      added: new Date().toISOString(),
    }),
    put('texts', { ...key, text, paragraphs: [...paragraphs], italics: [...italics], pages: [...pages] }),
  ]
}

export function putsOf(library: Library): Change[] {
  return TABLES.flatMap((table) => library[table].map((record) => put(table, record)))
}

export const keyOf = ({ table, book, id }: Omit<Change, 'record'>): string => `${table} ${book} ${id}`

/** The library that some changes leave, made in order from nothing. */
export function libraryAfter(changes: readonly Change[]): Library {
  const last = [...new Map(changes.map((change) => [keyOf(change), change])).values()]
  const recordsOf = (name: Table): unknown[] =>
    last.flatMap(({ table, record }) => (table === name && record ? [record] : []))
  return Object.fromEntries(TABLES.map((table) => [table, recordsOf(table)])) as Library
}

const FORMAT = 'twofold-library'

export function writeLibrary(library: Library): string {
  return JSON.stringify({ format: FORMAT, version: LIBRARY_VERSION, ...library })
}

export function readLibrary(json: string): Library {
  let file: unknown
  try {
    file = JSON.parse(json)
  } catch {
    throw new Refusal('This is not a Twofold library, or it was cut short.')
  }
  const header = z.object({ format: z.literal(FORMAT), version: z.int() }).safeParse(file)
  if (!header.success) throw new Refusal('This is not a Twofold library.')
  refuseIfLater(header.data.version)
  const library = z
    .object(Object.fromEntries(TABLES.map((table) => [table, z.array(tableSchemas[table])])))
    .safeParse(file)
  if (!library.success)
    throw new Refusal(`This library is damaged at ${library.error.issues[0].path.join('.')}.`)
  return library.data as Library
}

export class LaterVersion extends Refusal {}

export function refuseIfLater(version: number): void {
  if (version > LIBRARY_VERSION)
    throw new LaterVersion('This library was saved by a later version of Twofold. Update Twofold to open it.')
}
