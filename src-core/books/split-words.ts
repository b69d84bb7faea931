import type { Draft, Line } from './draft.ts'

/** Enough of a line's end to hold its last word. */
const LONGEST_WORD = 40

/**
 * Tells a word that a hyphen splits at a line's end (levi-athan) from a compound (whale-ship), by how the rest of
 * the book spells it. With nothing to go on, the hyphen is the author's, unless a typesetter broke the lines.
 */
export function splitWordTest(draft: Draft): (line: Line, next: Line) => boolean {
  let spelling: Spelling | undefined
  return (line, next) => {
    const halves = halvesOf(line, next)
    if (!halves) return false
    const { words, splitsWords } = (spelling ??= spellingOf(draft))
    if (words.has(halves.join('-'))) return false
    if (words.has(halves.join(''))) return true
    const known = halves.filter((half) => words.has(half)).length
    return draft.typeset === true && known < (splitsWords ? 2 : 1)
  }
}

interface Spelling {
  /** Words and compounds in lower case, without the halves on either side of a hyphen that ends a line. */
  readonly words: ReadonlySet<string>
  /** Whether the book is seen to split any of them. */
  readonly splitsWords: boolean
}

function spellingOf({ groups }: Draft): Spelling {
  const lines = groups.flatMap((group) => group.lines)
  const words = new Set<string>()
  const joined: string[] = []
  let isBroken = false
  lines.forEach((line, at) => {
    const all = line.text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? []
    const halves = lines[at + 1] ? halvesOf(line, lines[at + 1]) : null
    for (const word of all.slice(isBroken ? 1 : 0, halves ? -1 : undefined)) words.add(word)
    if (halves) joined.push(halves.join(''))
    isBroken = halves !== null
  })
  return { words, splitsWords: joined.some((word) => words.has(word)) }
}

function halvesOf(line: Line, next: Line): [string, string] | null {
  if (!line.text.endsWith('-')) return null
  const head = /(\p{L}+)-$/u.exec(line.text.slice(-LONGEST_WORD))?.[1].toLowerCase()
  const tail = /^\p{Ll}+/u.exec(next.text)?.[0]
  return head && tail ? [head, tail] : null
}
