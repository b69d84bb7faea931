import type { Line } from './draft.ts'
import { labelOf, looksLikeTitle } from './labels.ts'
import { ROMAN } from './numerals.ts'
import { endsSentence } from './wrapping.ts'

/** Measures are in points, from the top left of the page. */
export interface PrintedLine extends Line {
  readonly left: number
  readonly right: number
  readonly baseline: number
  readonly size: number
}

export interface PrintedPage {
  readonly label: string
  readonly lines: readonly PrintedLine[]
}

const FOLIO = new RegExp(String.raw`^[-–—[( ]*(?:page )?(\d{1,4}|${ROMAN})(?: (?:of|/) \d+)?[-–—\]) ]*$`, 'i')
const FOLIO_IN_HEAD = /^(\d{1,4})\b|\b(\d{1,4})$/

/** A head and a page number may each have a line of their own. */
const EDGE_LINES = 2

/** Left and right pages often differ, and a chapter's first page has no head, so look this far either way. */
const NEARBY = [-4, -3, -2, -1, 1, 2, 3, 4]

/** A head or foot stands further from the text than this many times its own size. Lines of text do not. */
const SET_APART = 1.6

/** Drops page numbers and running heads, and labels each page as it is printed, or else by its place in the file. */
export function withoutFurniture(
  pages: readonly PrintedLine[][],
  labels: readonly string[] | null,
): PrintedPage[] {
  const edges = pages.map(edgesOf)
  const folios = edges.map((lines) => lines.map(folioOf))
  return pages.map((lines, at) => {
    const nearby = NEARBY.filter((step) => at + step in pages)
    const countsOn = (line: PrintedLine): boolean =>
      nearby.some((step) => folios[at + step].some((folio) => folio === folioOf(line) + step))
    const recurs = (line: PrintedLine): boolean =>
      nearby.some((step) => edges[at + step].some((other) => isSameHead(line, other)))
    const isFolio = (line: PrintedLine): boolean =>
      FOLIO.test(line.text) &&
      (countsOn(line) || line.baseline > lines[0].baseline || !/[A-Z]/.test(line.text))
    const furniture = edges[at].filter(
      (line) => isFolio(line) || recurs(line) || (countsOn(line) && labelOf(line.text)?.form !== 'unit'),
    )
    const numbered = furniture.find(countsOn) ?? furniture.find(isFolio)
    const printed = numbered && (FOLIO.exec(numbered.text)?.[1] ?? String(folioOf(numbered)))
    return {
      label: printed || labels?.[at] || String(at + 1),
      lines: lines.filter((line) => !furniture.includes(line)),
    }
  })
}

/** The lines at the top and at the bottom that a space parts from the rest. */
function edgesOf(lines: readonly PrintedLine[]): PrintedLine[] {
  const downward = lines.toSorted((a, b) => a.baseline - b.baseline)
  const apart = (inward: PrintedLine[]): PrintedLine[] => {
    const last = inward.slice(0, EDGE_LINES).findLastIndex((line, at) => {
      return Math.abs((inward[at + 1]?.baseline ?? Infinity) - line.baseline) > line.size * SET_APART
    })
    return inward.slice(0, last + 1)
  }
  return [...new Set([...apart(downward), ...apart(downward.toReversed())])]
}

/** The page number that a line could hold, or NaN. */
function folioOf({ text }: PrintedLine): number {
  const match = FOLIO.exec(text) ?? FOLIO_IN_HEAD.exec(text)
  return Number(match?.[1] ?? match?.[2])
}

/** Heads are the same but for their page numbers. "Chapter 1" and "Chapter 2" are not. */
function isSameHead(a: PrintedLine, b: PrintedLine): boolean {
  if (Math.abs(a.baseline - b.baseline) > a.size / 2 || Math.abs(a.size - b.size) > 1) return false
  const [first, second] = [labelOf(a.text), labelOf(b.text)]
  if (first?.form === 'unit' && first.number !== second?.number) return false
  const [one, other] = [a, b].map(({ text }) => text.replace(/\d+/g, '').trim())
  const isSentence = endsSentence(a) && !looksLikeTitle(one.replace(/\.$/, ''))
  return one === other && /\p{L}/u.test(one) && first?.form !== 'numeral' && !isSentence
}
