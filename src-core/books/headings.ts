import type { Block } from './block.ts'
import { isAnalysed } from './book.ts'
import { titleKey } from './contents.ts'
import { isOuterUnit, labelOf, looksLikeTitle, type Label } from './labels.ts'

/** A heading that opens a division. */
export interface Heading {
  /** The index of its block. */
  readonly at: number
  readonly title: string
  readonly label: Label | null
  readonly level?: number
}

export interface Headings {
  /** The book's blocks, with the headings that no markup states now marked. */
  readonly blocks: readonly Block[]
  readonly headings: readonly Heading[]
}

/** Plain text sets a new story or poem off by this many blank lines, and a mere pause by fewer. */
const TITLE_GAP = 3

export function findHeadings(source: readonly Block[], listed: ReadonlySet<string>): Headings {
  const blocks = [...source]
  const labels = believedLabels(blocks)
  const hasUnits = labels.some((label) => label?.form === 'unit')
  const hasChapters = labels.some((label) => label?.form === 'unit' && !isOuterUnit(label))
  const isUnmarked =
    !labels.some((label) => label && label.form !== 'name') && !blocks.some(({ level }) => level)
  const isDividing = dividingLevels(blocks, labels, hasUnits)
  const isSpaced = blocks.filter(({ gap = 0 }) => gap >= TITLE_GAP).length * 2 > blocks.length
  // A heading has text under it, so the book's last words are never taken for one.
  const lastText = blocks.findLastIndex((block, at) => isText(block) && !labels[at])

  const isSetOff = ({ text, gap = 0 }: Block): boolean => gap >= TITLE_GAP && looksLikeTitle(text)
  const titlesAreSetOff = isUnmarked && !isSpaced && blocks.slice(1, lastText).some(isSetOff)

  function isTitle(at: number): boolean {
    const { kind, text } = blocks[at]
    if (kind !== 'prose' || !looksLikeTitle(text)) return false
    return listed.has(titleKey(text)) || (titlesAreSetOff && (at === 0 || isSetOff(blocks[at])))
  }

  function isSubtitle(at: number): boolean {
    const block = blocks[at]
    if (at >= lastText || (labels[at] && labels[at].form !== 'name')) return false
    return block.kind === 'heading' || (block.kind === 'prose' && looksLikeTitle(block.text))
  }

  const headings: Heading[] = []
  for (let at = 0; at < lastText; at++) {
    const { kind, level, text } = blocks[at]
    const label = labels[at]
    if (kind !== 'heading' && !label && !isTitle(at)) continue
    blocks[at] = { ...blocks[at], kind: 'heading', text: text.replaceAll('\n', ' ') }
    const isSection = label?.form === 'numeral' && hasChapters
    if (isSection || !(label?.form === 'unit' || level === undefined || isDividing(level))) continue
    const heading = { at, title: blocks[at].text, label, level }
    // What follows "PART I" is as likely the title of its first chapter as its own, if markup sets it lower.
    const isLower = isOuterUnit(label) && blocks[at + 1].level !== undefined && !hasChapters
    if (label && label.form !== 'name' && !label.title && !isLower && isSubtitle(at + 1)) {
      at++
      blocks[at] = { ...blocks[at], kind: 'heading' }
      heading.title += `${/[.:]$/.test(text) ? '' : '.'} ${blocks[at].text}`
    }
    headings.push(heading)
  }
  return { blocks, headings }
}

export function isText({ kind }: Block): boolean {
  return isAnalysed({ kind, start: 0, end: 0 })
}

/** A line that could be a sentence or a figure is a heading only as one of a series that counts up. */
function believedLabels(blocks: readonly Block[]): (Label | null)[] {
  const labels = blocks.map(({ kind, text }) =>
    kind === 'apparatus' ? null : labelOf(text.replace('\n', ' ')),
  )
  const counted = new Set<number>()
  const latest = new Map<string, number>()
  labels.forEach((label, at) => {
    if (!label || label.form === 'name') return
    const series = seriesOf(label)
    const before = latest.get(series)
    if (before !== undefined && labels[before]!.number + 1 === label.number && at - before > 1) {
      if (label.form === 'unit' || counted.has(before) || label.number === 2) counted.add(before).add(at)
    } else if (before !== undefined && counted.has(before) && label.form === 'numeral' && !label.title) {
      counted.add(at) // An edition may skip or repeat a number.
    }
    latest.set(series, at)
  })
  return labels.map((label, at) => {
    const isEvident = blocks[at].kind === 'heading' || (label?.sure && label.form !== 'numeral')
    return isEvident || counted.has(at) ? label : null
  })
}

/** Headings of one series are of one rank. "I. LIFE." and "I." are not. */
export function seriesOf({ form, word, title }: Label): string {
  if (form === 'numeral') return title ? 'titled numeral' : 'numeral'
  return form === 'unit' ? word : 'name'
}

/**
 * Marked headings divide a book down to the level of its chapters: the level of those called so, or else the first
 * that recurs and has text right under it. A lone top heading is the book's title.
 */
function dividingLevels(
  blocks: readonly Block[],
  labels: readonly (Label | null)[],
  hasUnits: boolean,
): (level: number) => boolean {
  const tallies = new Map<number, { all: number; outer: number; chapters: number; labelled: number }>()
  blocks.forEach(({ kind, level }, at) => {
    if (kind !== 'heading' || level === undefined) return
    const tally = tallies.get(level) ?? { all: 0, outer: 0, chapters: 0, labelled: 0 }
    tallies.set(level, tally)
    tally.all++
    if ((blocks[at + 1]?.level ?? 0) > level || isOuterUnit(labels[at])) tally.outer++
    if (labels[at]) tally.labelled++
    if (labels[at]?.form === 'unit' && !isOuterUnit(labels[at])) tally.chapters++
  })
  const levels = [...tallies].sort(([a], [b]) => a - b)
  const [top, first] = levels[0] ?? []
  const titleLevel = first?.all === 1 && first.labelled === 0 && (levels.length > 1 || hasUnits) ? top : 0
  const [deepest] = levels.findLast(([, { chapters }]) => chapters > 0) ??
    levels.find(([, { all, outer }]) => all > 1 && outer * 2 <= all) ?? [Infinity]
  return (level) => level !== titleLevel && level <= deepest
}
