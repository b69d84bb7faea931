/** Finds and opens the dictionary that a scholar has chosen. */
import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, parse } from 'node:path'
import { borrowing } from '../dictionary/borrowing.ts'
import { compileDictionary } from '../dictionary/compile.ts'
import type { Dictionary } from '../dictionary/dictionary.ts'
import { layered } from '../dictionary/layered.ts'
import { openDictionary } from '../dictionary/open.ts'
import { causeOf, Refusal } from '../refusal.ts'
import { remembered } from '../remembered.ts'
import { cached, digestOf } from './cache.ts'
import { wordNet } from './resources.ts'
import { WEBSTER, WORDNET, type DictionaryChoice } from './settings.ts'

/** Debian's folder for dictd's dictionaries, and the like under other systems' prefixes. */
const INSTALLED = [
  '/usr/share/dictd',
  '/usr/share/dict',
  '/usr/local/share/dictd',
  '/opt/homebrew/share/dictd',
  '/opt/local/share/dict',
]

const GCIDE_FILE = 'gcide.dict.dz'

/** Room for a glossary twice the size of WordNet. */
const MOST_BYTES = 50e6

export interface Chosen extends Dictionary {
  /** Tells one file's contents from another's. WordNet, which never changes, has none. */
  readonly digest?: string
}

export function installedWebster(): string | undefined {
  const folders = process.env.TWOFOLD_DICTD ? [process.env.TWOFOLD_DICTD] : INSTALLED
  return folders.map((folder) => `${folder}/${GCIDE_FILE}`).find((path) => existsSync(path))
}

export const isWebster = (path: string): boolean => /\.dz$/i.test(path)

/** What the keys of a dictionary's senses start with. A key's first colon ends it, and a per cent sign marks WordNet's. */
export function nameOfDictionary(path: string): string {
  return isWebster(path) ? WEBSTER : parse(path).name.replace(/[%:]/g, '-')
}

/** The same object for as long as the dictionary's file stays the same. */
export async function chosenDictionary({
  dictionary = WORDNET,
  withWordNet = false,
}: DictionaryChoice): Promise<Chosen> {
  if (dictionary === WORDNET) return wordNet()
  const path = dictionary === WEBSTER ? installedWebster() : dictionary
  if (path === undefined)
    throw new Refusal(
      `Webster 1913 is not installed. Debian’s package dict-gcide has it. Install that, or give the path of its file ${GCIDE_FILE}.`,
    )
  if (!existsSync(path))
    throw new Refusal(`There is no dictionary ${path}. Give ${WORDNET}, ${WEBSTER}, or the path of a file.`)
  try {
    const { size, mtimeMs } = statSync(path)
    if (size > MOST_BYTES) throw new Refusal(`It is over ${MOST_BYTES / 1e6} MB, which is the limit.`)
    return (await fileAt(JSON.stringify([path, size, mtimeMs])))(withWordNet)
  } catch (error) {
    throw new Refusal(`${basename(path)}: ${causeOf(error)}`)
  }
}

const fileAt = remembered(async (stamp: string): Promise<(withWordNet: boolean) => Chosen> => {
  const [path] = JSON.parse(stamp) as [string]
  const bytes = readFileSync(path)
  const [base, digest] = [wordNet(), digestOf(bytes)]
  const layer = openDictionary(
    await (isWebster(path) ? packedWebster(bytes, digest) : packedGlossary(path, bytes)),
  )
  return remembered((withWordNet) => ({
    ...borrowing(
      base,
      layered(base, layer, withWordNet ? 'added' : isWebster(path) ? 'alone' : 'first'),
      isWebster(path) ? 'rare' : 'common',
    ),
    digest,
  }))
})

function packedWebster(bytes: Uint8Array, digest: string): Promise<Uint8Array> {
  return cached(`webster-${digest}`, async () => {
    const { readWebster } = await import('../dictionary/webster/webster.ts')
    return compileDictionary(readWebster(bytes), wordNet())
  })
}

async function packedGlossary(path: string, bytes: Uint8Array): Promise<Uint8Array> {
  const { readGlossary } = await import('../dictionary/glossary.ts')
  return compileDictionary(readGlossary(nameOfDictionary(path), bytes), wordNet())
}
