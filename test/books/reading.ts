import type { Book } from '../../src-core/books/book.ts'
import { readBook } from '../../src-core/books/read-book.ts'

export const LOOMINGS =
  'Call me Ishmael. Some years ago, never mind how long precisely, having little or no money in my purse, and ' +
  'nothing particular to interest me on shore, I thought I would sail about a little and see the watery part of ' +
  'the world.'

export const HOPE = [
  'Hope is the thing with feathers',
  'That perches in the soul,',
  'And sings the tune without the words,',
  'And never stops at all,',
]

export function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g'))!
}

export function readText(name: string, text: string): Promise<Book> {
  return readBook(name, new TextEncoder().encode(text))
}

/** Each paragraph as "kind: text". */
export function paragraphsOf({ text, paragraphs }: Book): string[] {
  return paragraphs.map(({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`)
}

export function titlesOf({ chapters }: Book): string[] {
  return chapters.map(({ title }) => title)
}

export function italicsOf({ text, italics }: Book): string[] {
  return italics.map(({ start, end }) => text.slice(start, end))
}

/** Each page as "label: first word". */
export function pagesOf({ text, pages }: Book): string[] {
  return pages.map(({ label, start }) => `${label}: ${/\w+/.exec(text.slice(start))?.[0]}`)
}
