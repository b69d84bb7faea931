import { stringify } from 'csv-stringify/sync'
import { SIDES } from '../analysis/results.ts'
import { DETAIL_NAMES } from '../work/annotation.ts'
import { codePointsOf } from './code-points.ts'
import { colophonOf } from './colophon.ts'
import { entriesOf, type Entry } from './entry.ts'
import type { Piece } from './pieces.ts'
import { printable } from './plain-text.ts'
import type { Report } from './report.ts'

type Cell = string | number | null | undefined
type Column = [name: string, cell: (entry: Entry) => Cell]

/** A cell in Excel holds 32,767 UTF-16 units, and more spills into new rows. This leaves room for ' and …. */
const MOST_CELL_UNITS = 32_765

/** A spreadsheet may trim white space before it looks for the sign of a formula. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/

export function csvOf(report: Report): string {
  const columns = columnsOf(report)
  const rows = entriesOf(report.book, report.annotations).map((entry) =>
    columns.map(([, cell]) => cell(entry)),
  )
  return stringify([columns.map(([name]) => name), ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: asText },
  })
}

function columnsOf(report: Report): Column[] {
  const { book } = report
  const { fromUnits } = codePointsOf(book.text)
  return [
    ['number', ({ number }) => number],
    ['chapter', ({ location }) => location?.chapter],
    ['paragraph', ({ location }) => location?.paragraphs[0]],
    ['page', ({ location }) => location?.pages[0]],
    ['quote', ({ annotation }) => annotation.quote],
    ['context', ({ context }) => context.map(bracketed).join('\n\n')],
    ['decision', ({ decision }) => decision],
    ['note', ({ annotation }) => annotation.note],
    ['tags', ({ annotation }) => annotation.tags.join('; ')],
    ['pivots', ({ pivots }) => pivots.join('; ')],
    ['lemmas', ({ annotation }) => annotation.pivots.map(({ lemma }) => lemma).join('; ')],
    ...SIDES.map((side): Column => [side, ({ readings }) => readings[side]]),
    ...SIDES.map((side): Column => [
      `${side}_senses`,
      ({ annotation }) => annotation.pivots.map((pivot) => pivot[side] ?? 'none').join('; '),
    ]),
    ['topic', ({ topic }) => topic],
    ...DETAIL_NAMES.flatMap((name, index): Column[] => [
      [name, ({ details }) => details[index].value],
      [`${name}_set_by`, ({ details }) => details[index].setter],
    ]),
    ['score', ({ annotation }) => annotation.score],
    ['striking', ({ annotation }) => annotation.striking],
    ['annotator', ({ annotation }) => annotation.annotator],
    ['modified', ({ annotation }) => annotation.modified],
    ['id', ({ annotation }) => annotation.id],
    ['start', ({ annotation, location }) => location && fromUnits(annotation.start)],
    ['end', ({ annotation, location }) => location && fromUnits(annotation.end)],
    ['unplaced', ({ location }) => (location ? 'no' : 'yes')],
    ...Object.entries({
      book: book.title,
      author: book.author,
      edition: book.edition,
      export: report.title,
      ...colophonOf(report),
    }).map(([name, value]): Column => [name, () => value]),
  ]
}

function bracketed(pieces: readonly Piece[]): string {
  return pieces
    .map(({ text, marking }, index) => {
      const opens = marking && !pieces[index - 1]?.marking
      const closes = marking && !pieces[index + 1]?.marking
      return `${opens ? '[[' : ''}${text}${closes ? ']]' : ''}`
    })
    .join('')
}

function asText(value: string): string {
  const text = printable(value.length > MOST_CELL_UNITS ? `${value.slice(0, MOST_CELL_UNITS)}…` : value)
  return FORMULA.test(text) ? `'${text}` : text
}
