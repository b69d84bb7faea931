import { assemble } from './assemble.ts'
import type { Book } from './book.ts'
import { decode, refuseIfBinary, refuseIfNotText } from './decode.ts'
import { refuseIfTooLarge, refuseIfTooLong } from './limits.ts'
import { readPlainText } from './plain-text.ts'
import { countWords } from './word-count.ts'

/** Reads a file in any supported format, or throws a `Refusal`. `name` is the file's base name. */
export async function readBook(name: string, bytes: Uint8Array): Promise<Book> {
  refuseIfTooLarge(bytes.length)
  refuseIfBinary(bytes)
  refuseIfTooLong(countWords(bytes, 'text'))
  return assemble(readPlainText(decode(bytes)), name.replace(/(?<=.)\.\w+$/, ''))
}

/** Reads plain text, or throws a `Refusal`. */
export function bookFromText(title: string, text: string): Book {
  refuseIfNotText(text)
  refuseIfTooLong(countWords(text, 'text'))
  return assemble(readPlainText(text), title)
}
