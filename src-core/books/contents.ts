import type { Block } from './block.ts'
import { labelOf, LONGEST_HEADING } from './labels.ts'

export interface Contents {
  /** The book's blocks, with each table of contents as apparatus. */
  readonly blocks: readonly Block[]
  /** The `titleKey` of each entry. */
  readonly listed: ReadonlySet<string>
}

const CAPTION = /^(?:(?:table of |brief )?contents(?: of vol.{1,12})?|list of illustrations)[.:]?$/i

/** A page number, after a leader of dots or a space. */
const PAGE_NUMBER = /(?<=[^ .])[ .]+\d{1,4}$/

/** Entries may be worded unlike their headings, but a longer stretch of strangers is the book itself. */
const MOST_STRANGERS = 3

/** With no caption, it takes this many headings of one unit in a row, with no text between, to make a table. */
const FEWEST_UNCAPTIONED = 3

/** Finds tables of contents by what makes them so: their entries come again further on, as headings. */
export function findContents(source: readonly Block[]): Contents {
  const blocks = [...source]
  const listed = new Set<string>()
  const keys = blocks.map(({ text }) => keysOf(text))
  const lastSeen = new Map<string, number>()
  keys.forEach((own, at) => own.forEach((key) => lastSeen.set(key, at)))

  function isEntry(at: number): boolean {
    const lines = blocks[at].text.split('\n')
    const entries = lines.filter(
      (line) =>
        keysOf(line).some((key) => (lastSeen.get(key) ?? -1) > at) ||
        (line.length <= LONGEST_HEADING && PAGE_NUMBER.test(line) && labelOf(line)?.title !== ''),
    )
    return entries.length * 2 >= lines.length
  }

  function endOfTable(from: number): number {
    let first: string | undefined
    let end = from
    for (let at = from; at < blocks.length && at - end <= MOST_STRANGERS; at++) {
      if (blocks[at].kind === 'heading' && blocks[from].kind !== 'heading' && end > from) break
      if (first !== undefined && keys[at].includes(first)) break
      if (isEntry(at)) {
        first ??= keys[at][0]
        end = at + 1
      } else if (blocks[at].text.length > LONGEST_HEADING) break
    }
    return end
  }

  function opensUncaptioned(at: number): boolean {
    const unit = (block: Block): string => labelOf(block.text)?.word ?? ''
    const word = unit(blocks[at])
    const row = word ? blocks.slice(at, at + FEWEST_UNCAPTIONED) : []
    return row.length === FEWEST_UNCAPTIONED && row.every((block) => unit(block) === word) && isEntry(at)
  }

  for (let at = 0; at < blocks.length; at++) {
    const isCaption = CAPTION.test(blocks[at].text.slice(0, LONGEST_HEADING).split('\n')[0])
    if (blocks[at].kind === 'apparatus' || !(isCaption || opensUncaptioned(at))) continue
    const from = isCaption ? at + 1 : at
    const end = endOfTable(from)
    // One entry proves nothing: it may be the first heading, repeated in a second volume.
    const isTable = blocks.slice(at, end).flatMap(({ text }) => text.split('\n')).length > 2
    if (!isTable && !(isCaption && blocks[from]?.kind === 'apparatus')) continue
    for (let entry = at; entry < end; entry++) {
      blocks[entry] = { ...blocks[entry], kind: 'apparatus' }
      for (const line of blocks[entry].text.split('\n')) for (const key of keysOf(line)) listed.add(key)
    }
    at = end - 1
  }
  return { blocks, listed }
}

/** What stays the same when a title is printed again in another case or with other punctuation. */
export function titleKey(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
}

function keysOf(text: string): string[] {
  if (text.length > LONGEST_HEADING) return []
  const whole = labelOf(text)
  const title = whole?.title === '' ? text : text.replace(PAGE_NUMBER, '')
  const label = labelOf(title) ?? whole
  const keys = label ? [label.word && `${label.word} ${label.number}`, titleKey(label.title)] : []
  return [...keys, titleKey(title)].filter((key) => key !== '')
}
