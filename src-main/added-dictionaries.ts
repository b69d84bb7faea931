import { existsSync, readdirSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises'
import { basename, join, parse } from 'node:path'
import { installedWebster, isWebster, nameOfDictionary } from '../src-core/analysis/dictionaries.ts'
import { WEBSTER, WORDNET } from '../src-core/analysis/settings.ts'
import { Refusal } from '../src-core/refusal.ts'
import type { NamedBytes } from './bridge.ts'

export interface Listed {
  readonly name: string
  /** The scholar added it, and can remove it. */
  readonly added: boolean
}

/** The dictionaries that the app knows. It keeps a copy of each added file, and the window knows them only by name. */
export class AddedDictionaries {
  constructor(private readonly folder: string) {}

  list(): Listed[] {
    const added = this.files().map(nameOfDictionary)
    const names = new Set([
      WORDNET,
      ...(installedWebster() || added.includes(WEBSTER) ? [WEBSTER] : []),
      ...added,
    ])
    return [...names].map((name) => ({ name, added: added.includes(name) }))
  }

  /** What the engine calls a dictionary. */
  locate(name: string = WORDNET): string {
    if (name === WORDNET) return WORDNET
    const file = this.fileOf(name)
    if (file) return file
    if (name === WEBSTER && installedWebster()) return WEBSTER
    throw new Refusal(
      `The dictionary “${name}” is not on this computer. Add it under Dictionaries, or choose another.`,
    )
  }

  /** Takes a file once `check` has read it. It replaces any of the same name. */
  async add(
    { name: fileName, bytes }: NamedBytes,
    check: (path: string) => Promise<unknown>,
  ): Promise<string> {
    const name = nameOfDictionary(basename(fileName))
    if (!isWebster(fileName) && [WORDNET, WEBSTER, ''].includes(name))
      throw new Refusal(`A glossary cannot be called “${name}”. Give the file another name.`)
    await mkdir(this.folder, { recursive: true })
    const trial = join(await mkdtemp(join(this.folder, '.trial-')), basename(fileName))
    try {
      await writeFile(trial, bytes, { flush: true })
      await check(trial)
      const [old, target] = [this.fileOf(name), join(this.folder, basename(fileName))]
      await rename(trial, target)
      if (old && old !== target) await rm(old)
    } finally {
      await rm(parse(trial).dir, { recursive: true })
    }
    return name
  }

  async remove(name: string): Promise<void> {
    const file = this.fileOf(name)
    if (file) await rm(file)
  }

  private fileOf(name: string): string | undefined {
    return this.files().find((file) => nameOfDictionary(file) === name)
  }

  private files(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : []
    return names
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(this.folder, name))
  }
}
