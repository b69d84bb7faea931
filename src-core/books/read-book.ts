import { assemble } from './assemble.ts'
import type { Book } from './book.ts'
import { refuseIfNotText } from './decode.ts'
import { readDraft } from './formats.ts'
import { refuseIfTooLarge, refuseIfTooLong } from './limits.ts'
import { readPlainText } from './plain-text.ts'
import { countWords } from './word-count.ts'

/** Reads a file in any supported format, or throws a `Refusal`. `name` is the file's base name. */
export async function readBook(name: string, bytes: Uint8Array): Promise<Book> {
  refuseIfTooLarge(bytes.length)
  const [, stem = name, ending = ''] = /^(.+)\.(\w+)$/.exec(name) ?? []
  return assemble(await readDraft(ending.toLowerCase(), bytes), stem)
}

/** Reads plain text, or throws a `Refusal`. */
export function bookFromText(title: string, text: string): Book {
  refuseIfNotText(text)
  refuseIfTooLong(countWords(text, 'text'))
  return assemble(readPlainText(text), title)
}
