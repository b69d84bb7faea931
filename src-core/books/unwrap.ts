import type { Draft, Line, Run } from './draft.ts'

/** Joins the lines of a wrapped paragraph into one. */
export type Unwrap = (lines: readonly Line[]) => Run[]

const SPACE: Run = { text: ' ' }

/** Enough of a line's end to hold its last word. */
const TAIL = 40

export function unwrapperFor(draft: Draft): Unwrap {
  let vocabulary: Set<string> | undefined

  /** The rest of the book tells whether "whale-" and "ship" are one word or a compound. */
  function isSplitWord(line: Line, next: Line): boolean {
    const head = /(\p{L}+)-$/u.exec(line.text.slice(-TAIL))?.[1].toLowerCase()
    const tail = /^\p{Ll}+/u.exec(next.text)?.[0]
    if (!head || !tail) return false
    vocabulary ??= vocabularyOf(draft)
    if (vocabulary.has(`${head}-${tail}`)) return false
    if (vocabulary.has(head + tail)) return true
    return draft.typeset === true && !(vocabulary.has(head) && vocabulary.has(tail))
  }

  return (lines) => {
    let isGlued = false
    return lines.flatMap((line, at) => {
      const next = lines[at + 1]
      const runs = isGlued ? withoutIndent(line.runs) : line.runs
      if (!next) return runs
      isGlued = /[^\s-](?:-+|[—–])$/.test(line.text.slice(-TAIL)) || endsInSoftHyphen(line)
      if (!isGlued) return [...runs, SPACE]
      return withEnd(runs, (text) => (isSplitWord(line, next) ? text.slice(0, -1) : text))
    })
  }
}

function endsInSoftHyphen({ runs }: Line): boolean {
  return runs.findLast(hasText)?.text.trimEnd().endsWith('\u00ad') ?? false
}

function hasText(run: Run): boolean {
  return run.text.trim() !== ''
}

function withoutIndent(runs: readonly Run[]): Run[] {
  const first = runs.findIndex(hasText)
  return runs.map((run, at) => (at <= first ? { ...run, text: run.text.trimStart() } : run))
}

function withEnd(runs: readonly Run[], change: (text: string) => string): Run[] {
  const last = runs.findLastIndex(hasText)
  return runs.map((run, at) => (at < last ? run : { ...run, text: at > last ? '' : change(run.text.trimEnd()) }))
}

/** The words and compounds of a book, without the pieces on either side of a hyphen that ends a line. */
function vocabularyOf({ groups }: Draft): Set<string> {
  const vocabulary = new Set<string>()
  let isBroken = false
  for (const { text } of groups.flatMap((group) => group.lines)) {
    const words = text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? []
    const from = isBroken ? 1 : 0
    isBroken = text.endsWith('-')
    for (const word of words.slice(from, isBroken ? -1 : undefined)) vocabulary.add(word)
  }
  return vocabulary
}
