/** What ships with Twofold. Each thread opens each thing once, when it is first needed. */
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads'
import { version } from '../../package.json'
import type { Dictionary } from '../dictionary/dictionary.ts'
import { openDictionary } from '../dictionary/open.ts'
import type { GlossEncoder } from '../evidence/context/glosses.ts'
import type { Model } from '../evidence/context/model.ts'
import { Refusal } from '../refusal.ts'
import { remembered } from '../remembered.ts'

/** This file and its bundle both stand two folders below the project's root. */
const DICTIONARIES = join(fileURLToPath(import.meta.url), '../../../dictionaries')
const WORDNET_FILE = join(DICTIONARIES, 'wordnet.packed')

export const MODEL_FOLDER = join(DICTIONARIES, 'context')
export const GLOSS_FOLDER = join(DICTIONARIES, 'glosses')

const SHARED = 'twofold WordNet'

/** WordNet's bytes, in memory that the threads started after this call share. */
export const shareWordNet = remembered((): Uint8Array => {
  if (!existsSync(WORDNET_FILE))
    throw new Refusal(`The dictionary ${WORDNET_FILE} is missing. "npm run build" makes it.`)
  const bytes = new Uint8Array(new SharedArrayBuffer(statSync(WORDNET_FILE).size))
  bytes.set(readFileSync(WORDNET_FILE))
  setEnvironmentData(SHARED, bytes)
  return bytes
})

export const wordNet = remembered((): Dictionary =>
  openDictionary((getEnvironmentData(SHARED) as Uint8Array | undefined) ?? shareWordNet()),
)

export const glossEncoder = remembered(async (): Promise<GlossEncoder> =>
  (await import('../evidence/context/glosses.ts')).openGlossEncoder(GLOSS_FOLDER),
)

export const contextModel = remembered(async (): Promise<Model> =>
  (await import('../evidence/context/model.ts')).openModel(MODEL_FOLDER, glossEncoder),
)

/** Changes with each release, and in a checkout whenever the code that reads dictionaries does. */
export function buildStamp(): string {
  return `${version} ${statSync(WORDNET_FILE).mtimeMs}`
}
