import type { Group, Line } from './draft.ts'

/** Prose is seldom wrapped narrower than this, and verse is seldom wider. */
const USUAL_NARROWEST = 50

/** A narrower column is believed only if several lines all break exactly where a program would break them. */
const NARROWEST = 20
const FEWEST_NARROW_LINES = 3
const EXACT_SHARE = 0.9

/** Assumed where no sentence runs over a line's end to show the width. It is the width of most plain text. */
const USUAL_WIDTH = 76

/** Wrapping by hand, proportional type and narrower quotations all leave lines this far short of the margin. */
const FULL_SHARE = 0.8

/** A line of verse may be long, but it seldom ends this near the margin of the prose around it. */
const FLUSH_SHARE = 0.9

/** A stray long line must not set the width. */
const WIDTH_QUANTILE = 0.9

/** The width in characters at which a book's prose is wrapped, or null if none is seen to be. */
export type Width = number | null

/** Judges by the lines that stop in the middle of a sentence. */
export function wrapWidth(groups: readonly Group[]): Width {
  const broken: { length: number; reach: number }[] = []
  for (const { lines, kind } of groups) {
    if (kind) continue
    for (let at = 1; at < lines.length; at++) {
      const [line, next] = [lines[at - 1], lines[at]]
      if (startsSmall(next) && !endsSentence(line))
        broken.push({ length: lengthOf(line), reach: reach(line, next) })
    }
  }
  if (broken.length === 0) return null
  const width = broken.map(({ length }) => length).sort((a, b) => a - b)[
    Math.floor(broken.length * WIDTH_QUANTILE)
  ]
  if (width >= USUAL_NARROWEST) return width
  const exact = broken.filter((line) => line.reach > width).length
  const isColumn = width >= NARROWEST && exact >= FEWEST_NARROW_LINES && exact >= broken.length * EXACT_SHARE
  return isColumn ? width : null
}

/** Whether a line ends because the next word had no room. */
export function isFull(line: Line, next: Line, width: Width): boolean {
  return reach(line, next) > (width ?? USUAL_WIDTH) * FULL_SHARE
}

export function isFlush(line: Line, next: Line, width: Width): boolean {
  return width !== null && reach(line, next) > width * FLUSH_SHARE && lengthOf(line) * FLUSH_SHARE < width
}

export function startsSmall(line: Line): boolean {
  return /^["'“‘’([_]*\p{Ll}/u.test(line.text)
}

export function endsSentence(line: Line): boolean {
  return /[.!?…]["'”’)\]_]*$/.test(line.text.slice(-5))
}

function lengthOf(line: Line): number {
  return line.indent + line.text.length
}

/** How long a line would be with the first word of the next. */
function reach(line: Line, next: Line): number {
  const space = next.text.indexOf(' ')
  return lengthOf(line) + 1 + (space < 0 ? next.text.length : space)
}
