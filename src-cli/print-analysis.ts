import { SURE } from '../src-core/analysis/doubt.ts'
import { SIDES, type Candidate, type Provenance, type Results } from '../src-core/analysis/results.ts'
import { chapterAt, type Book } from '../src-core/books/book.ts'
import { plural } from '../src-core/plural.ts'
import { quote } from '../src-core/span.ts'
import { runsOf } from '../src-core/work/runs.ts'
import { annotationOf } from '../src-core/work/suggestions.ts'
import { meaningsOf } from '../src-core/work/wording.ts'

type Analysed = Book & Results

/** A book's most striking candidates, each with its two readings. */
export function printAnalysis(analysis: Analysed, top: number): string {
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

function printCandidate({ text, chapters }: Analysed, candidate: Candidate): string {
  const { kind, score, passage, pivots, source, target, confidence } = candidate
  const field = (name: string | null, sureness: number): string => `${name}${sureness < SURE ? '?' : ''}`
  const fields =
    source && target ? `, ${field(source, confidence.source)} → ${field(target, confidence.target)}` : ''
  const marked = runsOf(passage, pivots)
    .map((run) => (run.marks.length > 0 ? `*${quote(text, run)}*` : quote(text, run)))
    .join('')
  const annotation = annotationOf(text, candidate)
  return [
    `${chapterAt(chapters, candidate.start).title} (${kind}, ${score.toFixed(2)}${fields})`,
    `   ${marked}`,
    ...SIDES.flatMap((side) =>
      meaningsOf(text, annotation, side).map(
        ({ words, meaning, guess }, index) =>
          `   ${(index === 0 ? `as ${side}` : '').padEnd(13)}${words}: ${meaning}${guess ? ' (a guess)' : ''}`,
      ),
    ),
  ].join('\n')
}

/** What a result was made from and by. */
export function printStamp(
  { source, made }: { source: { name: string; digest: string }; made: Provenance },
  top: number,
): string {
  const { twofold, method, model, dictionary, options = {} } = made
  const parts = [
    `method ${method}`,
    ...(model ? [`model ${model}`] : []),
    `dictionary ${dictionary}`,
    ...Object.entries({ ...options, top }).map(([name, value]) => `${name} ${value}`),
  ]
  return `\nMade from ${source.name} (${source.digest}) by Twofold ${twofold}: ${parts.join(', ')}.\n`
}
