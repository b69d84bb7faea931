import type { Draft, Line, Run } from './draft.ts'
import { splitWordTest } from './split-words.ts'

/** Joins the lines of a wrapped paragraph into one. */
export type Unwrap = (lines: readonly Line[]) => Run[]

const SPACE: Run = { text: ' ' }

/** A hyphen or dash at the end of a line, with no space before it. */
const CLOSE_DASH = /[^\s-](?:--?|[—–])$|---$/

export function unwrapperFor(draft: Draft): Unwrap {
  const isSplitWord = splitWordTest(draft)
  return (lines) => {
    let isGlued = false
    return lines.flatMap((line, at) => {
      const next = lines[at + 1]
      const runs = isGlued ? withoutIndent(line.runs) : line.runs
      if (!next) return runs
      // A typesetter may break a line before a dash too. In plain text, a dash that starts a line had a space.
      const breaksAtDash = CLOSE_DASH.test(line.text.slice(-3)) || (draft.typeset && /^—\S/.test(next.text))
      isGlued = breaksAtDash || endsInSoftHyphen(line)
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
  return runs.map((run, at) =>
    at < last ? run : { ...run, text: at > last ? '' : change(run.text.trimEnd()) },
  )
}
