import type { Span } from '../span.ts'
import type { Page, ParagraphKind } from './book.ts'
import { cleanCharacters, cleanPhrase } from './characters.ts'
import type { Run } from './draft.ts'

/** A finished paragraph that has no place in a book yet. Its offsets count from its own start. */
export interface Block {
  readonly kind: ParagraphKind
  readonly text: string
  readonly italics: readonly Span[]
  readonly pages: readonly Page[]
  /** As in the group that the block came from. */
  readonly level?: number
  readonly gap?: number
}

/** The only run that breaks a line. A line end inside any other run is a space. */
export const LINE_BREAK: Run = { text: '\n' }

export function blockOf(kind: ParagraphKind, runs: readonly Run[]): Block {
  const pieces: string[] = []
  const italics: Span[] = []
  const pages: Page[] = []
  let length = 0
  let separator = ''
  let labels: string[] = []
  let wasItalic = false
  for (const run of runs) {
    if (run.page !== undefined) labels.push(cleanPhrase(run.page))
    const spaced = cleanCharacters(run.text)
    const words = spaced.replace(/ {2,}/g, ' ').trim()
    if (run === LINE_BREAK) separator = '\n'
    else if (spaced.startsWith(' ')) separator ||= ' '
    if (!words) continue
    if (length === 0) separator = ''
    const start = length + separator.length
    length = start + words.length
    pieces.push(separator, words)
    for (const label of labels) pages.push({ start, label })
    if (run.italic) italics.push({ start: wasItalic ? italics.pop()!.start : start, end: length })
    labels = []
    wasItalic = run.italic === true
    separator = spaced.endsWith(' ') ? ' ' : ''
  }
  for (const label of labels) pages.push({ start: length, label })
  return { kind, text: pieces.join(''), italics, pages }
}
