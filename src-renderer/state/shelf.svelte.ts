import { DEFAULT_METHOD } from '../../src-core/analysis/settings.ts'
import { BOOK_EXTENSIONS, refuseIfTooLarge } from '../../src-core/books/limits.ts'
import { openingOf } from '../../src-core/work/chapters.ts'
import {
  bookRecords,
  pinStart,
  putsOf,
  remove,
  type Change,
  type Library,
} from '../../src-core/work/library.ts'
import type { ChosenFile, NamedBytes } from '../../src-main/bridge.ts'
import type { ImportedBook } from '../../src-main/engine-process.ts'
import { desktop, engine, readable } from '../processes.ts'
import { openStore } from '../store/recovery.ts'
import { work, type Step } from '../store/work.svelte.ts'
import { analyser } from './analyser.svelte.ts'
import { Desk } from './desk.svelte.ts'
import { dictionaries } from './dictionaries.svelte.ts'
import { notices } from './notices.svelte.ts'
import { preferences } from './preferences.svelte.ts'

export type DialogName = 'paste' | 'settings' | 'keys' | 'export' | 'book' | 'table' | 'dictionaries'

/** The app as a whole: its books, and which is open. */
class Shelf {
  ready = $state(false)
  /** The library in the kept files, when the database has lost it. */
  lost = $state.raw<Library | null>(null)
  /** The name of the book being imported. */
  importing = $state('')
  dialog = $state<DialogName | null>(null)
  desk = $state.raw<Desk | null>(null)
  readonly books = $derived(work.list('books').sort((a, b) => b.added.localeCompare(a.added)))

  async start(): Promise<void> {
    this.lost = await openStore()
    if (this.lost) return
    work.onChange = (changes) => this.follow(changes)
    await work.start()
    await this.open(preferences.open)
    this.ready = true
    await analyser.start()
    await this.importOpened()
    await dictionaries.refresh()
    // A fault in the model is reported when a book needs it.
    await engine.warm().catch(() => undefined)
  }

  async open(id: string): Promise<void> {
    if (!work.get('books', id)) return
    await work.load(id)
    const [record, text] = [work.get('books', id), work.get('texts', id)]
    if (!record || !text) return
    this.desk = new Desk(record, text)
    preferences.open = id
    analyser.listener = this.desk.findings
    if (analyser.wanted.includes(id)) analyser.resume(id)
    void this.desk.findings.load()
  }

  close(): void {
    this.desk = null
    preferences.open = ''
    analyser.listener = undefined
  }

  async chooseBooks(): Promise<void> {
    await this.importFiles(
      await desktop.chooseFiles(
        { name: 'Books and results', extensions: [...BOOK_EXTENSIONS, 'json'] },
        true,
      ),
    )
  }

  async importOpened(): Promise<void> {
    await this.importFiles(await desktop.openedFiles())
  }

  importDropped(files: readonly File[]): Promise<void> {
    async function bytesOf(file: File): Promise<NamedBytes> {
      refuseIfTooLarge(file.size)
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }
    }
    return this.importAll(files.map((file) => [file.name, async () => engine.readBook(await bytesOf(file))]))
  }

  /** Imports each book that can be, names the cause for each that cannot, and opens the book if there was just one. */
  async importAll(sources: [name: string, read: () => Promise<ImportedBook>][]): Promise<void> {
    for (const [name, read] of sources) {
      this.importing = name
      try {
        const imported = await read()
        const known = work.get('books', imported.id)
        if (known) notices.tell(`${name} is already in your library, as “${known.title}”.`)
        else await this.add(imported)
        if (sources.length === 1) await this.open(imported.id)
        else this.close()
      } catch (error) {
        notices.fail(error, name)
      }
    }
    this.importing = ''
  }

  async delete(id: string): Promise<void> {
    const title = work.get('books', id)?.title
    await work.change(`deleting “${title}”`, await removalOf(id))
    notices.tell(`“${title}” was deleted.`, true)
  }

  undo(): void {
    this.announce(work.undo(), 'Undid', 'undo')
  }

  redo(): void {
    this.announce(work.redo(), 'Redid', 'redo')
  }

  private importFiles(files: readonly ChosenFile[]): Promise<void> {
    return this.importAll(files.map((file) => [file.name, () => engine.readBook(readable(file))]))
  }

  private async add({ id, book, analysed }: ImportedBook): Promise<void> {
    preferences.places[id] ??= openingOf(book)
    await work.load(id)
    if (analysed) await analyser.adopt(id, analysed)
    await work.change(
      null,
      bookRecords(id, book, { method: analysed?.made.method ?? DEFAULT_METHOD, ...analysed?.choice }),
    )
  }

  private announce(step: Step | undefined, did: string, verb: string): void {
    notices.tell(step ? `${did} ${step.label}.` : `There is nothing to ${verb}.`)
    const changed = step?.changes.find(
      (change) => change.table === 'annotations' && change.book === this.desk?.id,
    )
    if (changed?.table === 'annotations' && changed.record) this.desk?.goTo(changed.record)
  }

  /** Keeps the analysis and the open book in step with a change, whether it is made or undone. */
  private follow(changes: readonly Change[]): void {
    for (const change of changes) {
      const { table, book, id, record } = change
      if (table === 'pins' && work.get('books', book)) {
        const start = pinStart(id)
        void analyser.resettle(book, { start, end: start + 1 })
      }
      if (table === 'texts' && record) analyser.resume(book)
      if (table === 'texts' && !record) analyser.stop(book)
      if (table === 'texts' && !record && this.desk?.id === book) this.close()
      if (table === 'books' && record) analyser.follow(record)
    }
  }
}

export async function removalOf(book: string): Promise<Change[]> {
  return putsOf(await work.whole(book)).map((change) => remove(change.table, change))
}

export const shelf = new Shelf()
