import { gunzipSync } from 'node:zlib'
import { Refusal } from '../../refusal.ts'
import type { DictionarySource } from '../compile.ts'
import { entryOf, type Entry } from './entry.ts'
import { irregularsOf } from './irregulars.ts'
import { entriesIn } from './passages.ts'
import { sensesOf } from './senses.ts'

const WANTED = 'Webster 1913 is read from the file gcide.dict.dz, which comes with the package dict-gcide.'

/** GCIDE unpacks to 40 MB. Five times that leaves it room to grow, and stops another archive from filling memory. */
const MOST_BYTES = 200_000_000

/** A dictd file names itself in its first lines. */
const TITLE = /00-?database-?short\s+[^\n]*Collaborative International Dictionary of English/

/** Reads Webster's own text, without later additions, from the bytes of GCIDE's `gcide.dict.dz`. */
export function readWebster(bytes: Uint8Array): DictionarySource {
  const text = textOf(bytes)
  if (!TITLE.test(text.slice(0, 10_000))) throw new Refusal(`This file does not hold GCIDE. ${WANTED}`)

  const entries: Entry[] = []
  for (const passages of entriesIn(text)) {
    const entry = entryOf(passages)
    if (entry) entries.push(entry)
  }
  const { senses, synsets } = sensesOf(entries)
  if (synsets.length === 0) throw new Refusal(`This copy of GCIDE has no entries from Webster. ${WANTED}`)
  return {
    name: 'Webster 1913',
    senses: [...senses.values()].flat(),
    synsets,
    irregulars: irregularsOf(entries, senses),
  }
}

function textOf(bytes: Uint8Array): string {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b)
    throw new Refusal(`This is not a compressed dictd file. ${WANTED}`)
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_BYTES }).toString('latin1')
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : undefined
    if (code === 'ERR_BUFFER_TOO_LARGE') throw new Refusal(`This file is too large to be GCIDE. ${WANTED}`)
    throw new Refusal(
      `This file is ${code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged'}. Fetch a new copy of it.`,
    )
  }
}
