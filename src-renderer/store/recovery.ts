import { libraryAfter, putsOf, refuseIfLater, TABLES, type Library } from '../../src-core/work/library.ts'
import { desktop } from '../processes.ts'
import { database, lastSerial, readTables, writeChanges } from './database.ts'

/** Dexie numbers IndexedDB's versions in tenths. */
const DEXIE_STEP = 10

/**
 * Opens the database and brings it and the kept files into step. If the database has been erased or cannot be
 * read, nothing is touched, and the library in the kept files is returned for the scholar to restore.
 */
export async function openStore(): Promise<Library | null> {
  const kept = await desktop.keptSerial()
  const stored = await lastSerial().catch(() => null)
  if (stored !== null) refuseIfLater(database.backendDB().version / DEXIE_STEP)
  if (stored === kept) return null
  if (stored === null || stored === 0) return desktop.readKept()
  // A kill can fall between the journal and the database, and someone can delete the kept files.
  if (stored < kept) await writeChanges(putsOf(await desktop.readKept()), kept, true)
  else await desktop.restartKept(await readTables(TABLES), stored)
  return null
}

export async function restore(library: Library): Promise<void> {
  await database.delete({ disableAutoOpen: false })
  await writeChanges(putsOf(library), await desktop.keptSerial())
}

/** Starts with no books. The kept files are set aside whole. */
export async function startEmpty(): Promise<void> {
  await database.delete({ disableAutoOpen: false })
  await desktop.restartKept(libraryAfter([]), 0)
}
