import { createHash } from 'node:crypto'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import envPaths from 'env-paths'
import writeFileAtomic from 'write-file-atomic'
import { buildStamp } from './resources.ts'

export function digestOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 8)
}

/** What `make` gives, kept in the user's cache folder until another build of Twofold makes it again. */
export async function cached(name: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const folder = join(envPaths('twofold', { suffix: '' }).cache, 'made')
  const file = `${name}.${digestOf(buildStamp())}`
  const kept = await readFile(join(folder, file)).catch(() => undefined)
  if (kept) return kept

  const made = await make()
  try {
    await mkdir(folder, { recursive: true })
    for (const older of await readdir(folder)) {
      if (older.startsWith(`${name}.`) && !older.startsWith(file)) await rm(join(folder, older))
    }
    await writeFileAtomic(join(folder, file), Buffer.from(made.buffer, made.byteOffset, made.byteLength))
  } catch {
    // A cache that cannot be written costs only time.
  }
  return made
}
