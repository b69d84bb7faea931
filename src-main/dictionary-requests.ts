/** What the window may ask about dictionaries. Each is read in a worker first, since Webster takes seconds the first time. */
import { chosenDictionary } from '../src-core/analysis/dictionaries.ts'
import { mapDictionaries } from '../src-core/analysis/map-dictionaries.ts'
import type { Pool } from '../src-core/analysis/pool.ts'
import { WEBSTER, WORDNET, type DictionaryChoice } from '../src-core/analysis/settings.ts'
import { headwordOf, idOf, type Dictionary, type Sense } from '../src-core/dictionary/dictionary.ts'
import type { Size } from '../src-core/dictionary/size.ts'
import { DEFAULT_MAPPING, type MappingSettings, type SenseLink } from '../src-core/mapping/links.ts'
import { remembered } from '../src-core/remembered.ts'
import { AddedDictionaries, type Listed } from './added-dictionaries.ts'
import type { NamedBytes } from './bridge.ts'

export interface Defined {
  readonly id: string
  readonly lemma: string
  readonly pos: string
  readonly definition: string
  readonly labels: readonly string[]
  /** Its first quotation or example, if it has one. */
  readonly quotation: string | null
}

interface Counterpart extends Defined {
  readonly exact: boolean
}

export interface MappedEntry {
  readonly from: Defined[]
  readonly to: Defined[]
  readonly links: SenseLink[]
}

function defined(dictionary: Dictionary, sense: Sense): Defined {
  const { definition, labels, examples } = dictionary.synset(sense.synset)
  return {
    id: idOf(sense),
    lemma: sense.lemma,
    pos: sense.pos,
    definition,
    labels,
    quotation: examples.at(0) ?? null,
  }
}

export class DictionaryRequests {
  private readonly added: AddedDictionaries
  private mapping?: { share: number; stop: AbortController }
  private readonly prepared = remembered((dictionary: string) =>
    this.measure(dictionary).catch(() => undefined),
  )

  constructor(
    private readonly pool: Pool,
    folder: string,
  ) {
    this.added = new AddedDictionaries(folder)
  }

  /** A choice by name, as the engine takes it. */
  async located<Choice extends DictionaryChoice>(choice: Choice): Promise<Choice & { dictionary: string }> {
    const dictionary = this.added.locate(choice.dictionary)
    if (choice.dictionary === WEBSTER) await this.prepared(dictionary)
    return { ...choice, dictionary }
  }

  async open(choice: DictionaryChoice): Promise<Dictionary> {
    return chosenDictionary(await this.located(choice))
  }

  readonly requests = {
    dictionaries: (): Listed[] => this.added.list(),
    sizeOf: async (dictionary: string): Promise<Size> => (await this.open({ dictionary })).size,
    addDictionary: (file: NamedBytes): Promise<string> => this.added.add(file, (path) => this.measure(path)),
    removeDictionary: (name: string): Promise<void> => this.added.remove(name),

    define: async (choice: DictionaryChoice, keys: string[]): Promise<(Defined | null)[]> => {
      const dictionary = await this.open(choice)
      return keys.map(dictionary.sense).map((sense) => (sense ? defined(dictionary, sense) : null))
    },
    inWebster: (choice: DictionaryChoice, key: string): Promise<Counterpart | null> =>
      this.inWebster(choice, key),
    mapEntry: (settings: MappingSettings, word: string): Promise<MappedEntry> =>
      this.mapEntry(settings, word),

    /** Every link as JSON, or null if it was stopped. */
    mapAll: async (settings: MappingSettings): Promise<string | null> => {
      const mapping = (this.mapping = { share: 0, stop: new AbortController() })
      const { signal } = mapping.stop
      try {
        const links = await mapDictionaries(this.pool, await this.both(settings), (share) => {
          signal.throwIfAborted()
          mapping.share = share
        })
        return JSON.stringify(links)
      } catch (error) {
        if (signal.aborted) return null
        throw error
      }
    },
    mappingShare: (): number => this.mapping?.share ?? 0,
    stopMapping: (): void => this.mapping?.stop.abort(),
  }

  private measure(dictionary: string): Promise<Size> {
    return this.pool.run({ task: 'measure', settings: { dictionary } })
  }

  private async both(settings: MappingSettings): Promise<MappingSettings> {
    const locate = async (dictionary: string): Promise<string> =>
      (await this.located({ dictionary })).dictionary
    return { ...settings, from: await locate(settings.from), to: await locate(settings.to) }
  }

  private async mapEntry(settings: MappingSettings, word: string): Promise<MappedEntry> {
    const headword = headwordOf(word)
    const entryIn = async (name: string): Promise<Defined[]> => {
      const dictionary = await this.open({ dictionary: name })
      return dictionary.entry(headword).map((sense) => defined(dictionary, sense))
    }
    const links = await this.pool.run({
      task: 'map',
      settings: await this.both(settings),
      headwords: [headword],
    })
    return { from: await entryIn(settings.from), to: await entryIn(settings.to), links }
  }

  /** Webster's sense for one of a book's, if Webster is here and has one. */
  private async inWebster(choice: DictionaryChoice, key: string): Promise<Counterpart | null> {
    if (!this.added.list().some(({ name }) => name === WEBSTER)) return null
    const dictionary = await this.open(choice)
    const sense = dictionary.sense(key)
    if (!sense) return null
    const from = idOf(sense) === key ? WORDNET : (choice.dictionary ?? WORDNET)
    if (from === WEBSTER) return { ...defined(dictionary, sense), exact: true }
    const { to, links } = await this.mapEntry({ from, to: WEBSTER, method: DEFAULT_MAPPING }, sense.lemma)
    const link = links.find((each) => each.from === idOf(sense))
    const match = to.find(({ id }) => id === link?.to)
    return match ? { ...match, exact: link?.relation === 'exact' } : null
  }
}
