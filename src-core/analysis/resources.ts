import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Dictionary } from '../dictionary/dictionary.ts'
import { openDictionary } from '../dictionary/open.ts'
import { Refusal } from '../refusal.ts'

/** This file and its bundle both stand two folders below the project's root. */
const DICTIONARIES = join(fileURLToPath(import.meta.url), '../../../dictionaries')

export const MODEL_FOLDER = join(DICTIONARIES, 'context')

let opened: Dictionary | undefined

export function wordNet(): Dictionary {
  const file = join(DICTIONARIES, 'wordnet.packed')
  if (!opened && !existsSync(file))
    throw new Refusal(`The dictionary ${file} is missing. "npm run build" makes it.`)
  return (opened ??= openDictionary(readFileSync(file)))
}
