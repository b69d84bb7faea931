import type { Book } from '../books/book.ts'
import { quote, type Span } from '../span.ts'
import { locator, type Location } from './location.ts'

/** "Herman Melville, Moby Dick (Harper, 1851), Chapter 47. The Mat-Maker, para. 2, p. 237." */
export function citationOf(book: Book, span: Span): string {
  const citation = joined([sourceOf(book), locationInWords(book, locator(book)(span))])
  return /[.!?]$/.test(citation) ? citation : `${citation}.`
}

/** The quoted passage and its citation, for the clipboard. */
export function withCitation(book: Book, span: Span): string {
  const words = quote(book.text, span).trim()
  const isSpeech = /^(?:“[^“”]*”|"[^"]*")$/.test(words)
  return `${isSpeech ? words : `“${asInnerQuotation(words)}”`}\n${citationOf(book, span)}`
}

/** The author, title and edition, as far as they are known. */
export function sourceOf({ author, title, edition }: Book): string {
  return joined([author, edition ? `${title} (${edition})` : title])
}

export function locationInWords(book: Book, { chapter, paragraphs, pages, lastChapter }: Location): string {
  const isUndivided = book.chapters.length === 1 && chapter === book.title
  return joined([
    isUndivided ? null : withoutStop(chapter),
    range('para.', 'paras.', paragraphs),
    lastChapter && `to ${withoutStop(lastChapter)}`,
    range('p.', 'pp.', pages),
  ])
}

function asInnerQuotation(words: string): string {
  return words.replaceAll('“', '‘').replaceAll('”', '’')
}

function withoutStop(title: string): string {
  return title.replace(/(?<!\.)\.$/, '')
}

function range(one: string, several: string, ends: readonly (string | number)[]): string | null {
  return ends.length === 0 ? null : `${ends.length === 1 ? one : several} ${ends.join('–')}`
}

function joined(parts: readonly (string | null)[]): string {
  return parts.filter(Boolean).join(', ')
}
