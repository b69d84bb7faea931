import { readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { app, clipboard, dialog, nativeTheme, shell, type BrowserWindow, type FileFilter } from 'electron'
import writeFileAtomic from 'write-file-atomic'
import { refuseIfTooLarge } from '../src-core/books/limits.ts'
import { causeOf } from '../src-core/refusal.ts'
import type { Change, Library } from '../src-core/work/library.ts'
import type { ChosenFile, NamedBytes } from './bridge.ts'
import { closeOnceSaved, type SaveState } from './closing.ts'
import { Keep } from './keep.ts'
import { pdfOf } from './pdf.ts'

/** What the window may ask of the main process. It names no path: files are reached through dialogs alone. */
export interface DesktopRequests {
  chooseFiles(filter: FileFilter, several: boolean): Promise<ChosenFile[]>
  /** Those that the system has asked Twofold to open since the last call. */
  openedFiles(): Promise<ChosenFile[]>
  /** Returns the name that it was saved under, or null if the scholar cancelled. */
  saveFile(name: string, content: Uint8Array | string): Promise<string | null>
  pdfOf(html: Uint8Array): Promise<Uint8Array>
  copy(text: string): void
  editText(command: 'undo' | 'redo'): void
  setTheme(theme: 'system' | 'light' | 'dark'): void
  setSaveState(state: SaveState): void
  keptSerial(): Promise<number>
  keep(changes: Change[]): Promise<number>
  readKept(): Promise<Library>
  restartKept(library: Library, serial: number): Promise<void>
  showKept(): void
}

export function desktopRequests(window: BrowserWindow, opened: () => string[]): DesktopRequests {
  const keptFolder = join(app.getPath('userData'), 'Kept')
  const keep = new Keep(keptFolder)
  let last: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = last.then(work)
    last = result.catch(() => undefined)
    return result
  }

  return {
    async chooseFiles(filter, several) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        filters: [filter, { name: 'All files', extensions: ['*'] }],
        properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
      })
      return readAll(filePaths)
    },
    openedFiles: () => readAll(opened()),
    async saveFile(name, content) {
      const safeName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ')
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(app.getPath('documents'), safeName),
      })
      if (canceled) return null
      await writeFileAtomic(filePath, Buffer.from(content))
      return basename(filePath)
    },
    pdfOf,
    copy: (text) => void clipboard.writeText(text),
    editText: (command) => (command === 'undo' ? window.webContents.undo() : window.webContents.redo()),
    setTheme: (theme) => void (nativeTheme.themeSource = theme),
    setSaveState: closeOnceSaved(window),
    keptSerial: () => inTurn(() => keep.serial()),
    async keep(changes) {
      const serial = await inTurn(() => keep.save(changes))
      // The save is safe in the journal, so a snapshot that fails is only tried again after the next.
      inTurn(() => keep.tidy()).catch(console.error)
      return serial
    },
    readKept: () => inTurn(() => keep.read()),
    restartKept: (library, serial) => inTurn(() => keep.restart(library, serial)),
    showKept: () => shell.showItemInFolder(keptFolder),
  }
}

function readAll(paths: readonly string[]): Promise<ChosenFile[]> {
  return Promise.all(
    paths.map((path) => read(path).catch((error) => ({ name: basename(path), failure: causeOf(error) }))),
  )
}

async function read(path: string): Promise<NamedBytes> {
  refuseIfTooLarge((await stat(path)).size)
  return { name: basename(path), bytes: await readFile(path) }
}
