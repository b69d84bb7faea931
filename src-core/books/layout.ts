import { blockOf, LINE_BREAK, type Block } from './block.ts'
import type { ParagraphKind } from './book.ts'
import type { Draft, Group, Line } from './draft.ts'
import { labelOf } from './labels.ts'
import { withUnderscoresAsItalics } from './underscores.ts'
import { unwrapperFor } from './unwrap.ts'
import { endsSentence, isFlush, isFull, startsSmall, wrapWidth, type Width } from './wrapping.ts'

/** A paragraph as lines, each made of the source lines that were wrapped from it. */
interface Shape {
  readonly kind: ParagraphKind
  readonly lines: readonly (readonly Line[])[]
}

/** A printer's rule, or a row of stars between scenes. */
const RULE = /^[-*_=~#—–·•][-*_=~#—–·• ]{2,}$/

/** Longer than a line of verse, or of text wrapped for a page. */
const LONG_LINE = 100

/** About one wrapped line in ten happens to end a sentence, and nearly every paragraph does. */
const WHOLE_LINE_SHARE = 0.6

/** Two or three lines of prose may by chance all end in a stop and start with a capital. More are verse. */
const MOST_CAPITAL_LINES = 3

/** Finds the paragraphs in a draft's lines, unwraps the prose and keeps the lines of the verse. */
export function layOut(draft: Draft): Block[] {
  const width = wrapWidth(draft.groups)
  const unwrap = unwrapperFor(draft)
  const isUnspaced = draft.groups.length === 1
  return draft.groups.flatMap((group) =>
    shapesOf(group, width, isUnspaced).map(({ kind, lines }, at) => {
      const runs = lines.flatMap((line) => [LINE_BREAK, ...unwrap(line)])
      const block = { ...blockOf(kind, runs), level: group.level, gap: at === 0 ? group.gap : 0 }
      return draft.underscored ? withUnderscoresAsItalics(block) : block
    }),
  )
}

function shapesOf({ kind, lines }: Group, width: Width, isUnspaced: boolean): Shape[] {
  if (kind === 'verse' || kind === 'apparatus') return [{ kind, lines: lines.map((line) => [line]) }]
  if (kind) return [{ kind, lines: [lines] }]
  const isParagraphALine = areWholeParagraphs(lines, isUnspaced)
  const isRule = lines.map(({ text }) => RULE.test(text))
  const isLabel = lines.map(({ text }, at) => labelOf(text) !== null && !isInsideProse(lines, at, width))
  const parts = splitBefore(lines, (at) =>
    isRule[at] ? !isRule[at - 1] : isParagraphALine || isRule[at - 1] || isLabel[at] || isLabel[at - 1],
  )
  return parts.flatMap((part): Shape[] => {
    if (RULE.test(part[0].text)) return [{ kind: 'apparatus', lines: part.map((line) => [line]) }]
    if (part.length === 1) return [{ kind: 'prose', lines: [part] }]
    if (isWrapped(part, width)) {
      const paragraphs = splitBefore(part, (at) => opensParagraph(part, at, width))
      return paragraphs.map((paragraph) => ({ kind: 'prose', lines: [paragraph] }))
    }
    return [{ kind: 'verse', lines: splitBefore(part, (at) => !isTurnover(part[at - 1], part[at], width)) }]
  })
}

function areWholeParagraphs(lines: readonly Line[], isUnspaced: boolean): boolean {
  const long = lines.slice(0, -1).filter((line) => line.text.length > LONG_LINE)
  if (long.length > 0) return long.filter(endsSentence).length >= long.length * WHOLE_LINE_SHARE
  const isClosed = (line: Line): boolean => endsSentence(line) || labelOf(line.text) !== null
  return (isUnspaced || lines.at(-1)!.text.length > LONG_LINE) && lines.slice(0, -1).every(isClosed)
}

/** Whether a line that reads like a heading is only a piece of a wrapped paragraph. */
function isInsideProse(lines: readonly Line[], at: number, width: Width): boolean {
  const [before, line, after] = [lines[at - 1], lines[at], lines[at + 1]]
  if (after && (isFull(line, after, width) || startsSmall(after))) return true
  if (!before) return false
  const label = labelOf(line.text)
  const opensNext = endsSentence(before) && label?.form === 'unit' && label.sure && after !== undefined
  return isFull(before, line, width) && !opensNext && labelOf(before.text) === null
}

/** Prose runs to the margin and goes on in lower case. A speaker's name above a speech counts for neither. */
function isWrapped(lines: readonly Line[], width: Width): boolean {
  const hasSpeaker = lines.length > 2 && !/\p{Ll}/u.test(lines[0].text) && !isFull(lines[0], lines[1], width)
  const body = hasSpeaker ? lines.slice(1) : lines
  const breaks = body.slice(1).map((next, at) => ({ line: body[at], next }))
  const full = breaks.filter(({ line, next }) => isFull(line, next, width))
  const small = full.filter(({ next }) => startsSmall(next))
  if (small.length === 0) {
    if (full.length < breaks.length) return false
    const unstopped = breaks.filter(({ line }) => /[\p{L}\p{N}]/u.test(line.text.slice(-1)))
    if (unstopped.length * 2 >= breaks.length) return true
    return body.length <= MOST_CAPITAL_LINES && breaks.every(({ line, next }) => isFlush(line, next, width))
  }
  const hangs = small.every(({ next }) => next.indent > body[0].indent)
  if (hangs && breaks.some(({ next }) => next.indent <= body[0].indent)) return false
  const cutShort = breaks.filter(({ line, next }) => !isFull(line, next, width) && !endsSentence(line))
  return cutShort.length <= full.length
}

/** Without blank lines, a paragraph shows by its indent, or by the room left on the line before it. */
function opensParagraph(lines: readonly Line[], at: number, width: Width): boolean {
  const [before, line, after] = [lines[at - 1], lines[at], lines[at + 1]]
  if (startsSmall(line) || !endsSentence(before) || (at === 1 && !/\p{Ll}/u.test(before.text))) return false
  const isIndented =
    line.indent > before.indent && (!after || line.indent > after.indent || endsSentence(line))
  return isIndented || !isFull(before, line, width)
}

/** The indented rest of a line of verse that was too long for the page. */
function isTurnover(line: Line, next: Line, width: Width): boolean {
  return next.indent > line.indent && startsSmall(next) && isFull(line, next, width)
}

function splitBefore(lines: readonly Line[], opens: (at: number) => boolean): Line[][] {
  const parts: Line[][] = []
  lines.forEach((line, at) => {
    if (at === 0 || opens(at)) parts.push([])
    parts.at(-1)!.push(line)
  })
  return parts
}
