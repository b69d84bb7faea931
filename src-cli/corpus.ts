/** Which books a command names, and where each one's result goes. */
import { readdir, stat } from 'node:fs/promises'
import { basename, extname, join, resolve, sep } from 'node:path'
import { BOOK_EXTENSIONS } from '../src-core/books/limits.ts'
import { causeOf, Refusal } from '../src-core/refusal.ts'
import { fail, refuseToOverwrite, type OutputOptions } from './output.ts'

const ENDINGS = { json: '.json', text: '.candidates.txt' }

export interface Planned {
  readonly file: string
  /** None stands for standard output. */
  readonly target?: string
}

const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => null))?.isDirectory() ?? false

/** A folder's books, at any depth, by their paths within it. Hidden files, Word's lock files and results are not books. */
async function booksIn(folder: string): Promise<string[]> {
  const books = (await readdir(folder, { recursive: true })).filter(
    (path) =>
      BOOK_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()) &&
      !path.endsWith(ENDINGS.text) &&
      !path.split(sep).some((part) => /^(\.|~\$)/.test(part)),
  )
  if (books.length === 0) throw new Refusal(`It holds no file ending in ${BOOK_EXTENSIONS.join(', ')}.`)
  return books.sort()
}

export async function planOf(inputs: readonly string[], { out, format }: OutputOptions): Promise<Planned[]> {
  const names = new Map<string, { file: string; name: string }>()
  let several = inputs.length > 1
  for (const input of inputs) {
    const folder = await isFolder(input)
    several ||= folder
    const found = folder
      ? await booksIn(input).catch((error: unknown) => (fail(`${input}: ${causeOf(error)}`), []))
      : [basename(input)]
    for (const name of found) {
      const file = folder ? join(input, name) : input
      names.set(resolve(file), { file, name })
    }
  }
  const books = [...names.values()]
  if (out === undefined) return books

  const toFolder = several || /[/\\]$/.test(out) || (await isFolder(out))
  const stemOf = (name: string): string => name.slice(0, name.length - extname(name).length)
  const sharing = new Map<string, number>()
  for (const { name } of books) sharing.set(stemOf(name), (sharing.get(stemOf(name)) ?? 0) + 1)
  const plan = books.map(({ file, name }) => ({
    file,
    // One book in two formats keeps its endings.
    target: toFolder
      ? join(out, (sharing.get(stemOf(name)) === 1 ? stemOf(name) : name) + ENDINGS[format])
      : out,
  }))
  refuseToOverwrite(
    plan.map(({ file }) => file),
    plan.map(({ target }) => target),
  )
  return plan
}
