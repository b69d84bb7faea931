import { mkdir } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { causeOf, Refusal } from '../src-core/refusal.ts'

export interface OutputOptions {
  readonly format: 'text' | 'json'
  readonly out?: string
  readonly threads?: number
}

/** To a file, which is either whole or not there, or with no path to standard output. */
export async function write(output: string | Buffer, path: string | undefined): Promise<void> {
  if (path === undefined) return void process.stdout.write(output)
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFileAtomic(path, output)
  } catch (error) {
    throw new Refusal(`${path}: ${causeOf(error)}`)
  }
}

/** Checked before any work, so that none is lost to a clash. */
export function refuseToOverwrite(
  inputs: readonly (string | undefined)[],
  targets: readonly (string | undefined)[],
): void {
  const resolved = (paths: readonly (string | undefined)[]): string[] =>
    paths.flatMap((path) => (path ? resolve(path) : []))
  const taken = new Set(resolved(inputs))
  for (const target of resolved(targets)) {
    if (taken.has(target))
      throw new Refusal(`${target} would be overwritten, as it is an input or the result of two of them.`)
    taken.add(target)
  }
}

export const asJson = (value: unknown): string => `${JSON.stringify(value)}\n`

/** Items of a list that are written at once. */
const JSON_BATCH = 5000

/** The same as bytes. A novel's would take three times the memory if it were first made as one string. */
export function jsonBytes(record: object): Buffer {
  const parts: Buffer[] = []
  const add = (text: string): number => parts.push(Buffer.from(text))
  for (const [name, value] of Object.entries(record)) {
    add(
      `${parts.length > 0 ? ',' : '{'}${JSON.stringify(name)}:${Array.isArray(value) ? '[' : JSON.stringify(value)}`,
    )
    if (!Array.isArray(value)) continue
    for (let first = 0; first < value.length; first += JSON_BATCH)
      add((first > 0 ? ',' : '') + JSON.stringify(value.slice(first, first + JSON_BATCH)).slice(1, -1))
    add(']')
  }
  add('}\n')
  return Buffer.concat(parts)
}

export function fail(error: unknown): void {
  console.error(`twofold: ${causeOf(error)}`)
  process.exitCode = 1
}

/** Rows in columns two spaces apart. Those in `numeric` are set to the right. */
export function columns(rows: readonly (readonly string[])[], numeric: readonly number[] = []): string {
  const widths = rows[0].map((_, index) => rows.reduce((most, row) => Math.max(most, row[index].length), 0))
  const padded = (cell: string, index: number): string =>
    numeric.includes(index) ? cell.padStart(widths[index]) : cell.padEnd(widths[index])
  return rows.map((row) => `${row.map(padded).join('  ').trimEnd()}\n`).join('')
}

export function clipped(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 1)}…` : text
}
