import { causeOf } from '../../src-core/refusal.ts'
import {
  keyOf,
  putsOf,
  TABLES,
  type Change,
  type Library,
  type Stored,
  type Table,
} from '../../src-core/work/library.ts'
import type { SaveState } from '../../src-main/closing.ts'
import { desktop } from '../processes.ts'
import { readTables, writeChanges } from './database.ts'

/** What one undo takes back. */
export interface Step {
  readonly label: string
  readonly changes: Change[]
  readonly inverse: Change[]
  /** Steps in a row with the same one, such as the keystrokes of a note, are one step. */
  readonly joinKey?: string
}

/** A table's records by key. The map is replaced whole on a change, which is how the screen hears of it. */
class Records {
  byKey = $state.raw<ReadonlyMap<string, Change['record']>>(new Map())
}

/** Tables that are read as the app starts. The rest are read a book at a time. */
const SMALL_TABLES: Table[] = ['books', 'wordLists', 'fields']

/** The scholar's library. A change shows at once, and is `saved` once it is in the journal and the database. */
class Work {
  private saved = $state(true)
  /** Why the last save failed. Its changes wait, and are tried again. */
  failure = $state('')
  readonly state: SaveState = $derived(this.failure ? 'failed' : this.saved ? 'saved' : 'saving')
  onChange: (changes: readonly Change[]) => void = () => {}

  private readonly tables = Object.fromEntries(TABLES.map((table) => [table, new Records()])) as Record<
    Table,
    Records
  >
  private readonly loaded = new Map<string, Promise<void>>()
  private readonly done: Step[] = []
  private undone: Step[] = []
  private waiting = new Map<string, Change>()
  private saving = Promise.resolve()

  async start(): Promise<void> {
    this.show(putsOf(await readTables(SMALL_TABLES)))
  }

  load(book: string): Promise<void> {
    const tables = TABLES.filter((table) => !SMALL_TABLES.includes(table))
    const loading =
      this.loaded.get(book) ?? readTables(tables, book).then((library) => this.show(putsOf(library)))
    this.loaded.set(book, loading)
    return loading
  }

  list<Name extends Table>(table: Name, book?: string): Stored<Name>[] {
    const records = [...this.tables[table].byKey.values()] as Stored<Name>[]
    return book === undefined ? records : records.filter((record) => record.book === book)
  }

  get<Name extends Table>(table: Name, book: string, id = book): Stored<Name> | undefined {
    return this.tables[table].byKey.get(keyOf({ table, book, id })) as Stored<Name> | undefined
  }

  /** Everything, or all that belongs to one book. */
  async whole(book?: string): Promise<Library> {
    for (const { id } of this.list('books', book)) await this.load(id)
    return Object.fromEntries(TABLES.map((table) => [table, this.list(table, book)])) as Library
  }

  /** Makes changes that can be undone. With no label they cannot, as with importing a book. */
  change(label: string | null, changes: Change[], joinKey?: string): Promise<void> {
    if (label !== null) {
      const inverse = changes.map(
        (change) => ({ ...change, record: this.get(change.table, change.book, change.id) ?? null }) as Change,
      )
      const last = joinKey && this.done.at(-1)?.joinKey === joinKey ? this.done.pop() : undefined
      this.done.push({ label, changes, inverse: last?.inverse ?? inverse, joinKey })
      this.undone = []
    }
    return this.commit(changes)
  }

  undo(): Step | undefined {
    return this.move(this.done, this.undone, 'inverse')
  }

  redo(): Step | undefined {
    return this.move(this.undone, this.done, 'changes')
  }

  /** Saves whatever is waiting. */
  flush(): Promise<void> {
    return (this.saving = this.saving.then(async () => {
      const batch = this.waiting
      if (batch.size === 0) return
      this.waiting = new Map()
      try {
        await writeChanges([...batch.values()], await desktop.keep([...batch.values()]))
        this.failure = ''
      } catch (error) {
        this.waiting = new Map([...batch, ...this.waiting])
        this.failure = causeOf(error)
      }
      this.saved = this.waiting.size === 0
    }))
  }

  private move(from: Step[], to: Step[], way: 'changes' | 'inverse'): Step | undefined {
    const step = from.pop()
    if (!step) return undefined
    to.push(step)
    void this.commit(step[way])
    return step
  }

  private commit(changes: Change[]): Promise<void> {
    this.show(changes)
    for (const change of changes) this.waiting.set(keyOf(change), change)
    this.saved = this.waiting.size === 0 && this.saved
    this.onChange(changes)
    return this.flush()
  }

  private show(changes: readonly Change[]): void {
    for (const table of new Set(changes.map((change) => change.table))) {
      const byKey = new Map(this.tables[table].byKey)
      for (const change of changes.filter((each) => each.table === table)) {
        if (change.record) byKey.set(keyOf(change), change.record)
        else byKey.delete(keyOf(change))
      }
      this.tables[table].byKey = byKey
    }
  }
}

export const work = new Work()
