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

async function naming<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw new Refusal(`${path}: ${causeOf(error)}`)
  }
}

export function bytesOf(path: string): Promise<Uint8Array> {
  return naming(path, async () => {
    refuseIfTooLarge((await stat(path)).size)
    return readFile(path)
  })
}

export function bookOfFile(path: string, bytes: Uint8Array): Promise<Book> {
  return naming(path, async () => analysable(await readBook(basename(path), bytes)))
}

/** Reads a file as a book that can be analysed, or refuses it by name. */
export async function openBook(path: string): Promise<Book> {
  return bookOfFile(path, await bytesOf(path))
}
