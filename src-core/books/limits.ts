import { Refusal } from '../refusal.ts'

/** Some nine times War and Peace. */
export const MOST_WORDS = 5_000_000

/** Holds for a file and for what an EPUB or DOCX unpacks to. It leaves room for a richly illustrated book. */
export const MOST_BYTES = 500_000_000

/** File endings without their dot, as a file dialog takes them. */
export const BOOK_EXTENSIONS: string[] = 'txt text md markdown html htm xhtml epub docx xml tei pdf'.split(
  ' ',
)

const MEGABYTE = 1_000_000

export function refuseIfTooLarge(bytes: number): void {
  if (bytes <= MOST_BYTES) return
  throw new Refusal(
    `The book is too large: it takes ${Math.ceil(bytes / MEGABYTE)} MB, and the limit is ${MOST_BYTES / MEGABYTE} MB. ` +
      'Split it, or save it without its pictures.',
  )
}

export function refuseIfTooLong(words: number): void {
  if (words <= MOST_WORDS) return
  throw new Refusal(
    `The book is too long: it has more than ${MOST_WORDS / 1_000_000} million words, which is the limit. ` +
      'Split it into volumes.',
  )
}
