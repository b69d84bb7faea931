import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '../../refusal.ts'

/** Lists each of the model's files with its SHA-256, as `sha256sum` writes them. */
const CHECKSUMS = 'SHA256SUMS'

/** Reads one of the model's files, which must be just as training wrote it. */
export function readModelFile(folder: string, name: string): Buffer {
  const lines = read(folder, CHECKSUMS).toString().split('\n')
  const listed = lines.find((line) => line.endsWith(`  ${name}`)) ?? refuse(folder, CHECKSUMS, 'damaged')
  const bytes = read(folder, name)
  return listed.startsWith(sha256(bytes)) ? bytes : refuse(folder, name, 'damaged')
}

/** Names the model that made an analysis, so that a paper can cite it. */
export function modelId(folder: string): string {
  return sha256(read(folder, CHECKSUMS)).slice(0, 8)
}

function read(folder: string, name: string): Buffer {
  const file = join(folder, name)
  return existsSync(file) ? readFileSync(file) : refuse(folder, name, 'missing')
}

function refuse(folder: string, name: string, fault: string): never {
  throw new Refusal(`The model file ${join(folder, name)} is ${fault}. Install Twofold again to restore it.`)
}

function sha256(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex')
}
