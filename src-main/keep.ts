import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import {
  LaterVersion,
  LIBRARY_VERSION,
  libraryAfter,
  putsOf,
  readLibrary,
  refuseIfLater,
  writeLibrary,
  type Change,
  type Library,
} from '../src-core/work/library.ts'

/** A snapshot is taken once the journal is this long, so that starting up never reads much. */
const JOURNAL_BYTES = 4_000_000
const SNAPSHOTS_KEPT = 5

interface Entry {
  readonly version: number
  readonly serial: number
  readonly changes: Change[]
}

/**
 * The scholar's library in ordinary files, because IndexedDB can be erased whole. Every save has a serial
 * number. `N.snapshot.json` is the library after save N, and `N.journal.jsonl` has a line for each save since.
 * Calls must not overlap.
 */
export class Keep {
  private latest?: { generation: number; serial: number }

  constructor(
    private readonly folder: string,
    private readonly journalBytes = JOURNAL_BYTES,
  ) {}

  /** The number of the last save, or 0 if there has been none. */
  async serial(): Promise<number> {
    return (await this.position()).serial
  }

  /** Returns the save's number once it is on the disk. */
  async save(changes: Change[]): Promise<number> {
    const position = await this.position()
    const entry: Entry = { version: LIBRARY_VERSION, serial: position.serial + 1, changes }
    await mkdir(this.folder, { recursive: true })
    const journal = await open(this.path(position.generation, 'journal.jsonl'), 'a')
    try {
      // The line break comes first, so that a line which a kill cut short spoils no other.
      await journal.appendFile(`\n${JSON.stringify(entry)}`)
      await journal.datasync()
    } finally {
      await journal.close()
    }
    return (position.serial = entry.serial)
  }

  /** After a save, takes a snapshot if the journal has grown long, and drops the oldest. */
  async tidy(): Promise<void> {
    const { generation, serial } = await this.position()
    const { size } = await stat(this.path(generation, 'journal.jsonl'))
    if (size < this.journalBytes) return
    await this.snapshot(await this.read(), serial)
    for (const old of (await this.generations()).slice(0, -SNAPSHOTS_KEPT)) {
      await rm(this.path(old, 'snapshot.json'), { force: true })
      await rm(this.path(old, 'journal.jsonl'), { force: true })
    }
  }

  /** The newest snapshot that can be read, with every save since. */
  async read(): Promise<Library> {
    const batches: Change[][] = []
    for (const generation of (await this.generations()).reverse()) {
      batches.unshift(...entriesOf(await this.journal(generation)).map((entry) => entry.changes))
      try {
        batches.unshift(putsOf(readLibrary(await readFile(this.path(generation, 'snapshot.json'), 'utf8'))))
        break
      } catch (error) {
        if (error instanceof LaterVersion) throw error
      }
    }
    return libraryAfter(batches.flat())
  }

  /** Starts again from `library`. The files so far are set aside in a dated folder, never overwritten. */
  async restart(library: Library, serial: number): Promise<void> {
    if ((await this.generations()).length > 0) {
      await rename(this.folder, `${this.folder} ${new Date().toISOString().replaceAll(':', '.')}`)
    }
    await this.snapshot(library, serial)
  }

  private async snapshot(library: Library, serial: number): Promise<void> {
    await mkdir(this.folder, { recursive: true })
    await writeFileAtomic(this.path(serial, 'snapshot.json'), writeLibrary(library))
    this.latest = { generation: serial, serial }
  }

  private async position(): Promise<{ generation: number; serial: number }> {
    if (!this.latest) {
      const generation = (await this.generations()).at(-1) ?? 0
      this.latest = {
        generation,
        serial: entriesOf(await this.journal(generation)).at(-1)?.serial ?? generation,
      }
    }
    return this.latest
  }

  private async generations(): Promise<number[]> {
    const names = await readdir(this.folder).catch(ifMissing([]))
    const numbers = names.flatMap(
      (name) => /^(\d+)\.(?:snapshot\.json|journal\.jsonl)$/.exec(name)?.[1] ?? [],
    )
    return [...new Set(numbers.map(Number))].sort((a, b) => a - b)
  }

  private journal(generation: number): Promise<string> {
    return readFile(this.path(generation, 'journal.jsonl'), 'utf8').catch(ifMissing(''))
  }

  private path(generation: number, name: string): string {
    return join(this.folder, `${String(generation).padStart(8, '0')}.${name}`)
  }
}

function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT') return value
    throw error
  }
}

/** A line that is not whole was never shown as saved, and is passed over. */
function entriesOf(journal: string): Entry[] {
  const entries = journal.split('\n').flatMap((line) => {
    try {
      return [JSON.parse(line) as Entry]
    } catch {
      return []
    }
  })
  for (const { version } of entries) refuseIfLater(version)
  return entries
}
