import { WEBSTER, WORDNET } from '../../src-core/analysis/settings.ts'
import type { MappingSettings } from '../../src-core/mapping/links.ts'
import type { Listed } from '../../src-main/added-dictionaries.ts'
import { engine, fromFile } from '../processes.ts'
import { work } from '../store/work.svelte.ts'
import { analyser } from './analyser.svelte.ts'
import { notices } from './notices.svelte.ts'
import { saveAs } from './transfers.ts'

const TITLES = new Map([
  [WORDNET, 'WordNet 3.0'],
  [WEBSTER, 'Webster 1913'],
])
const PROGRESS_MILLISECONDS = 500

export const titleOf = (name: string): string => TITLES.get(name) ?? name

/** The dictionaries on this computer. */
class Dictionaries {
  all = $state.raw<Listed[]>([{ name: WORDNET, added: false }])
  readonly hasWebster = $derived(this.all.some(({ name }) => name === WEBSTER))
  /** The share that is done of a whole mapping, while one is being made. */
  mapped = $state<number | null>(null)

  async refresh(): Promise<void> {
    this.all = await engine.dictionaries()
  }

  async add(kind: string, extensions: string[]): Promise<void> {
    const name = await fromFile(kind, extensions, engine.addDictionary).catch((error: unknown) =>
      notices.fail(error),
    )
    if (!name) return
    await this.refresh()
    for (const { id } of this.booksUsing(name)) analyser.again(id)
    notices.tell(`${titleOf(name)} was added. Choose it for a book under “About this book”.`)
  }

  /** The app's copy may be the only one left, so it stays for as long as a book is analysed with it. */
  async remove(name: string): Promise<void> {
    const [book] = this.booksUsing(name)
    if (book)
      return notices.tell(
        `“${book.title}” is analysed with ${titleOf(name)}. Choose another dictionary for it first.`,
      )
    await engine.removeDictionary(name)
    await this.refresh()
  }

  async saveMapping(settings: MappingSettings): Promise<void> {
    this.mapped = 0
    const timer = setInterval(
      () => void engine.mappingShare().then((share) => this.mapped !== null && (this.mapped = share)),
      PROGRESS_MILLISECONDS,
    )
    const json = await engine.mapAll(settings).finally(() => {
      clearInterval(timer)
      this.mapped = null
    })
    if (json !== null) await saveAs(`${titleOf(settings.from)} to ${titleOf(settings.to)}.json`, json)
  }

  private booksUsing(name: string): { id: string; title: string }[] {
    return work.list('books').filter(({ dictionary }) => dictionary === name)
  }
}

export const dictionaries = new Dictionaries()
