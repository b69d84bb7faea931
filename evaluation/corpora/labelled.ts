import { readFileSync } from 'node:fs'
import type { Span } from '../../src-core/span.ts'

/** A sentence, and what is known of some of its spans. */
export interface Labelled<Label> {
  readonly text: string
  readonly labels: (Span & Label)[]
}

export function readJsonLines<Line>(file: string): Line[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line)
}

const CLINGS_LEFT = /^(?:[.,;:!?)\]%’”]+|''|n't|'(?:s|t|ll|ve|re|m|d|S)?|-)$/
const CLINGS_RIGHT = /^(?:[([$‘“]|``|-)$/

/** Writes a corpus's tokens out as ordinary text again, so that the engine finds the words itself. */
export function joinTokens<Label>(tokens: readonly { written: string; label?: Label }[]): Labelled<Label> {
  let text = ''
  const labels: (Span & Label)[] = []
  tokens.forEach(({ written, label }, index) => {
    if (index > 0 && !CLINGS_LEFT.test(written) && !CLINGS_RIGHT.test(tokens[index - 1].written)) text += ' '
    if (label) labels.push({ ...label, start: text.length, end: text.length + written.length })
    text += written
  })
  return { text, labels }
}
