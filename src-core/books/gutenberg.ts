import { cleanPhrase } from './characters.ts'
import type { Draft, Group, Line, Metadata } from './draft.ts'

const START = /^\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG|^\*END\*? ?THE SMALL PRINT/i
const END = /^\*{3} ?END OF TH(?:E|IS) PROJECT GUTENBERG|^End of (?:the |this )?Project Gutenberg/i
const NOTICE = /^The Project Gutenberg E-?(?:Book|text) of /i
const CREDIT =
  /^(?:Produced by|(?:This )?e-?(?:text|book) (?:was )?(?:prepared|produced) by|Transcribed from) /i

/** The oldest headers, which hold the whole licence, run to some 300 lines. */
const LONGEST_HEADER = 400

/** A start marker wraps, if its title is long, but never over more lines than this. */
const LONGEST_MARKER = 3

/** Drops Project Gutenberg's header and licence, and keeps what the header says of the book. */
export function withoutGutenberg(draft: Draft): Draft {
  const lines = draft.groups.flatMap((group) => group.lines)
  const dropped = new Set<Line>()
  const bodyStarts = new Set<Line>()
  let metadata: Metadata | undefined
  let bodyStart = 0
  let inLicence = false
  lines.forEach((line, at) => {
    if (START.test(line.text)) {
      const end = markerEnd(lines, at)
      const header = lines.slice(headerStart(lines, bodyStart, at), end)
      for (const each of header) dropped.add(each)
      metadata ??= metadataOf(header)
      bodyStarts.add(lines[end])
      bodyStart = end
      inLicence = false
    } else if (END.test(line.text)) inLicence = true
    if (inLicence) dropped.add(line)
  })
  for (const line of unmarkedNotice(draft.groups)) dropped.add(line)
  if (dropped.size === 0) return draft
  const isCredit = ({ lines: [first] }: Group): boolean => bodyStarts.has(first) && CREDIT.test(first.text)
  return {
    ...draft,
    title: metadata?.title || draft.title,
    author: metadata?.author || draft.author,
    edition: draft.edition || metadata?.edition,
    groups: draft.groups
      .map((group) => ({ ...group, lines: group.lines.filter((line) => !dropped.has(line)) }))
      .filter((group) => group.lines.length > 0 && !isCredit(group)),
  }
}

/** Other publishers keep the header, without its markers, as their copyright page. */
function unmarkedNotice(groups: readonly Group[]): Line[] {
  const start = groups.findIndex(({ kind, lines }) => kind === 'apparatus' && NOTICE.test(lines[0].text))
  if (start < 0) return []
  const end = groups.findIndex(({ kind }, at) => at > start && kind !== 'apparatus')
  return groups.slice(start, end < 0 ? undefined : end).flatMap((group) => group.lines)
}

/** Some editions move the header to the back, so it starts where Gutenberg is first named, not with the file. */
function headerStart(lines: readonly Line[], earliest: number, marker: number): number {
  let start = Math.max(earliest, marker - LONGEST_HEADER)
  while (start < marker && !/Project Gutenberg|^Title: /i.test(lines[start].text)) start++
  return start
}

function markerEnd(lines: readonly Line[], marker: number): number {
  const last = lines.slice(marker, marker + LONGEST_MARKER).findIndex((line) => line.text.endsWith('*'))
  return marker + Math.max(last, 0) + 1
}

function metadataOf(header: readonly Line[]): Metadata {
  const number = /\[E-?(?:Book|text) #(\d+)\]/i.exec(header.map((line) => line.text).join(' '))?.[1]
  return {
    title: field(header, 'Title:'),
    author: field(header, 'Author:'),
    edition: number ? `Project Gutenberg eBook #${number}` : 'Project Gutenberg',
  }
}

/** A long value goes on in indented lines. */
function field(header: readonly Line[], name: string): string | undefined {
  const first = header.findIndex((line) => line.text.startsWith(name))
  if (first < 0) return undefined
  let value = header[first].text.slice(name.length)
  for (const line of header.slice(first + 1)) {
    if (line.indent <= header[first].indent || /^[\w ]{1,30}: |^\*/.test(line.text)) break
    value += ` ${line.text}`
  }
  return cleanPhrase(value)
}
