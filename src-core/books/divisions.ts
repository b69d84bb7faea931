import type { Block } from './block.ts'
import { isText, seriesOf, type Heading } from './headings.ts'
import { isOuterUnit } from './labels.ts'

export interface Division {
  /** The index of its first block. */
  readonly at: number
  readonly title: string
}

/**
 * Every heading with text under it opens a division, whose title is the path down to it: "ACT I, SCENE II".
 * What comes before the first is a division of its own only if some of it is to be analysed.
 */
export function findDivisions(
  blocks: readonly Block[],
  headings: readonly Heading[],
  title: string,
): Division[] {
  const divisions: Division[] = []
  const headingAt = new Map(headings.map((heading) => [heading.at, heading]))
  let path: Heading[] = []
  let lastText = -1
  blocks.forEach((block, at) => {
    const heading = headingAt.get(at)
    if (heading && !repeats(heading, path.at(-1))) path = [...parentsOf(heading, path, lastText), heading]
    if (!isText(block)) return
    const opening = path.find((each) => each.at > lastText)
    if (opening) divisions.push({ at: divisions.length > 0 ? opening.at : 0, title: titleOf(path) })
    else if (divisions.length === 0)
      divisions.push({ at: 0, title: headings.length > 0 ? 'Front matter' : title })
    lastText = at
  })
  return divisions
}

/** A half-title or running head says again what the open division is called. */
function repeats({ label }: Heading, open: Heading | undefined): boolean {
  if (!label || label.form === 'numeral' || label.word !== open?.label?.word) return false
  return label.number === open.label.number && (label.form === 'unit' || !label.title)
}

function parentsOf(heading: Heading, path: readonly Heading[], lastText: number): readonly Heading[] {
  const { label, level } = heading
  const isNumbered = label !== null && label.form !== 'name'
  const sibling = isNumbered
    ? path.findIndex((open) => open.label && seriesOf(open.label) === seriesOf(label))
    : -1
  if (sibling >= 0) return path.slice(0, sibling)
  return path.filter((open, depth) => {
    if (open.level !== undefined && level !== undefined && open.level !== level) return open.level < level
    const isInnermost = depth === path.length - 1
    if (isOuterUnit(open.label)) return isNumbered || (open.level === undefined && (isInnermost || !label))
    if (!isNumbered || isOuterUnit(label) || open.label === null) return false
    return !isInnermost || open.at > lastText
  })
}

function titleOf(path: readonly Heading[]): string {
  return path
    .map(({ title }, depth) => (depth < path.length - 1 ? title.replace(/\.$/, '') : title))
    .join(', ')
}
