import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Book } from '../books/book.ts'
import { refuseIfTooLarge } from '../books/limits.ts'
import { readBook } from '../books/read-book.ts'
import { causeOf, Refusal } from '../refusal.ts'
import { refuseUnlessEnglish } from '../words/english.ts'
import { wordNet } from './resources.ts'

export function analysable(book: Book): Book {
  refuseUnlessEnglish(book, wordNet())
  return book
}

/** Reads a file as a book that can be analysed, or refuses it by name. */
export async function openBook(path: string): Promise<Book> {
  try {
    refuseIfTooLarge((await stat(path)).size)
    return analysable(await readBook(basename(path), await readFile(path)))
  } catch (error) {
    throw new Refusal(`${basename(path)}: ${causeOf(error)}`)
  }
}
