import type { Group } from './draft.ts'
import type { PrintedLine, PrintedPage } from './pdf-pages.ts'
import { endsSentence, startsSmall } from './wrapping.ts'

interface Placed extends PrintedLine {
  /** Whether the line stops because its next word had no room. */
  readonly isFull: boolean
  /** How far down it is from the line before, or NaN at the top of a page or column. */
  readonly drop: number
  /** How far in it starts from the page's left margin. */
  readonly inset: number
}

/** Type this much larger than the text's is a heading's. */
const HEADING_SIZE = 1.15

/** Space between paragraphs adds at least this much to the usual distance between lines. */
const PARAGRAPH_DROP = 1.25

/** Ragged text may leave this many letters of room besides the next word's, since letters differ in width. */
const SPARE_LETTERS = 4

/** In ems. A line that starts further in is centred, or in a second column. */
const WIDEST_INDENT = 4

/** Most lines are no wider than the column. The few that are must not set its width. */
const MEASURE_QUANTILE = 0.9

/** Rebuilds paragraphs, across pages too, from the spaces, indents and type sizes of printed lines. */
export function groupsOf(pages: readonly PrintedPage[]): Group[] {
  const lines = place(pages)
  const textSize = quantile(
    lines.map(({ size }) => size),
    0.5,
  )
  const leading = quantile(
    lines.map(({ drop }) => drop).filter((drop) => drop > 0),
    0.25,
  )
  const isLarge = ({ size }: Placed): boolean => size > textSize * HEADING_SIZE
  const headingSizes = [...new Set(lines.filter(isLarge).map(({ size }) => Math.round(size)))].sort(
    (a, b) => b - a,
  )

  function opensGroup(before: Placed, line: Placed, after: Placed | undefined): boolean {
    if (isLarge(before) || isLarge(line)) {
      return Math.round(before.size) !== Math.round(line.size) || !(line.drop < line.size * 2)
    }
    if (line.drop > leading * PARAGRAPH_DROP) return true
    if (startsSmall(line)) return false
    const isIndented = endsSentence(before) && line.inset - before.inset > line.size / 2
    if (before.isFull || (isIndented && line.isFull)) return isIndented
    // A short line ends a paragraph of prose, and so does one with prose after it. Others may be verse.
    const isProseNext = line.isFull && after !== undefined && startsSmall(after)
    return startsSmall(before) || isProseNext || (Number.isNaN(line.drop) && endsSentence(before))
  }

  const groups: Placed[][] = []
  lines.forEach((line, at) => {
    if (at === 0 || opensGroup(lines[at - 1], line, lines[at + 1])) groups.push([])
    groups.at(-1)!.push(line)
  })
  return groups.flatMap((group): Group[] => {
    if (isLarge(group[0])) {
      return [{ lines: group, kind: 'heading', level: headingSizes.indexOf(Math.round(group[0].size)) + 1 }]
    }
    const isProse = group.some((line, at) => at > 0 && startsSmall(line) && group[at - 1].isFull)
    if (isProse) return [{ lines: group, kind: 'prose' }]
    const isSpeech = group.every((line) => endsSentence(line) && line.inset > line.size / 2)
    return isSpeech ? group.map((line) => ({ lines: [line] })) : [{ lines: group }]
  })
}

function place(pages: readonly PrintedPage[]): Placed[] {
  const lines = pages.flatMap(({ label, lines }) => {
    const margin = quantile(
      lines.map(({ left }) => left),
      0,
    )
    return lines.map((line, at) => ({
      ...line,
      runs: at === 0 ? [{ text: '', page: label }, ...line.runs] : line.runs,
      drop: line.baseline > lines[at - 1]?.baseline ? line.baseline - lines[at - 1].baseline : NaN,
      inset: line.left - margin,
    }))
  })
  const measure = quantile(
    lines.map(({ left, right }) => right - left),
    MEASURE_QUANTILE,
  )
  return lines.map((line, at) => {
    const width = line.right - line.left
    const nextWord = lines[at + 1]?.text.split(' ', 1)[0] ?? ''
    const room = ((nextWord.length + SPARE_LETTERS) * width) / line.text.length
    const indent = Math.min(line.inset, line.size * WIDEST_INDENT)
    return { ...line, isFull: indent + width + room > measure }
  })
}

function quantile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length * share)]
}
