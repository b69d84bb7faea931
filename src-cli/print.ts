import { SURE } from '../src-core/analysis/doubt.ts'
import type { Inspection } from '../src-core/analysis/inspect.ts'
import { SIDES, type Candidate } from '../src-core/analysis/results.ts'
import { plural } from '../src-core/plural.ts'
import { indexAt, quote, type Span } from '../src-core/span.ts'
import { runsOf } from '../src-core/work/runs.ts'
import { annotationOf } from '../src-core/work/suggestions.ts'
import { meaningsOf } from '../src-core/work/wording.ts'
import type { Analysis } from './analyze.ts'

/** A book's most striking candidates, each with its two readings. */
export function printAnalysis(analysis: Analysis, top: number): string {
  const { title, words, passages, candidates } = analysis
  const unfinished = passages.filter((passage) => !passage.complete).length
  const summary = [
    `${title}: ${plural(words.length, 'word')}, ${plural(passages.length, 'passage')}, ${plural(candidates.length, 'candidate')}.`,
    ...(unfinished > 0
      ? [`The search for readings reached its limit in ${plural(unfinished, 'passage')}.`]
      : []),
    ...(candidates.length > top ? [`These are the first ${top}; --top shows more.`] : []),
  ]
  const shown = candidates
    .slice(0, top)
    .map((candidate, index) => `${index + 1}. ${printCandidate(analysis, candidate)}`)
  return `${[summary.join(' '), ...shown].join('\n\n')}\n`
}

function printCandidate({ text, chapters }: Analysis, candidate: Candidate): string {
  const { kind, score, passage, pivots, source, target, confidence } = candidate
  const field = (name: string | null, sureness: number): string => `${name}${sureness < SURE ? '?' : ''}`
  const fields =
    source && target ? `, ${field(source, confidence.source)} → ${field(target, confidence.target)}` : ''
  const marked = runsOf(passage, pivots)
    .map((run) => (run.marks.length > 0 ? `*${quote(text, run)}*` : quote(text, run)))
    .join('')
  const annotation = annotationOf(text, candidate)
  return [
    `${chapters[indexAt(chapters, candidate.start)].title} (${kind}, ${score.toFixed(2)}${fields})`,
    `   ${marked}`,
    ...SIDES.flatMap((side) =>
      meaningsOf(text, annotation, side).map(
        ({ words, meaning, guess }, index) =>
          `   ${(index === 0 ? `as ${side}` : '').padEnd(13)}${words}: ${meaning}${guess ? ' (a guess)' : ''}`,
      ),
    ),
  ].join('\n')
}

const DEFINITION_WIDTH = 70

/** Lesk's table: each word's senses, how many words each definition shares with the others, and the winner starred. */
export function printTable(text: string, inspections: readonly Inspection[]): string {
  const words = inspections.flatMap((inspection) => inspection.words)
  const senses = words.flatMap((word) => word.senses)
  const wordWidth = words.reduce((most, word) => Math.max(most, word.end - word.start), 'Word'.length) + 2
  const keyWidth = senses.reduce((most, sense) => Math.max(most, sense.key.length), 'Sense'.length) + 3
  const row = (word: string, sense: string, number: string, rest: string): string =>
    `${word.padEnd(wordWidth)}${sense.padEnd(keyWidth)}${number.padStart(5)}  ${rest}`.trimEnd()

  function rowsOf(word: Span & Inspection['words'][number]): string[] {
    if (!word.senses.some((sense) => sense.chosen)) return [row(quote(text, word), '---', '', '')]
    return word.senses.flatMap(({ key, chosen, definition, matches }, index) => {
      const terms = matches.flatMap((match) => match.terms)
      const counted = [...new Set(terms)].map(
        (term) => `${term}(${terms.filter((each) => each === term).length})`,
      )
      const short =
        definition.length > DEFINITION_WIDTH ? `${definition.slice(0, DEFINITION_WIDTH - 1)}…` : definition
      return [
        row(index === 0 ? quote(text, word) : '', chosen ? `${key}*` : key, String(terms.length), short),
        ...(terms.length > 0 ? [row('', '', '', `  ${counted.join(' ')}`)] : []),
      ]
    })
  }
  return `${[row('Word', 'Sense', 'Count', 'Definition and matches'), ...words.flatMap(rowsOf)].join('\n')}\n`
}
