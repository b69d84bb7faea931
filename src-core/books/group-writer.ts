import type { ParagraphKind } from './book.ts'
import { splitLines } from './characters.ts'
import { lineOf, type Group, type Line, type Run } from './draft.ts'

/** What an element hands down to everything inside it. */
export interface Style {
  readonly kind?: ParagraphKind
  readonly level?: number
  readonly italic?: boolean
  /** Line ends in the source are meant. */
  readonly preformatted?: boolean
}

/** Gathers text into lines, and lines into groups. */
export class GroupWriter {
  readonly groups: Group[] = []
  private lines: Line[] = []
  private runs: Run[] = []
  /** That of the first words in the group. */
  private style: Style | undefined
  private isAfterBreak = false
  private linesBefore = 0

  write(text: string, style: Style): void {
    const pieces = style.preformatted ? splitLines(text) : [text]
    pieces.forEach((piece, at) => {
      if (at > 0) this.breakLine()
      if (piece.trim()) this.style ??= style
      // Only preformatted text has indents: elsewhere, leading space is the layout of the source.
      const isLayout = !style.preformatted && this.runs.length === 0
      const kept = isLayout ? piece.replace(/^[ \t\r\n]+/, '') : piece
      if (kept) this.runs.push({ text: kept, italic: style.italic })
    })
  }

  startPage(page: string): void {
    this.runs.push({ text: '', page })
  }

  /** A second break in a row is a blank line, which ends the group unless that is a heading. */
  breakLine(): void {
    const isBlank = !this.addLine(this.runs) && this.isAfterBreak
    if (isBlank && this.style?.kind !== 'heading') this.endGroup()
    this.isAfterBreak = true
  }

  startLine(): void {
    this.addLine(this.runs)
    this.isAfterBreak = false
    this.linesBefore = this.lines.length
  }

  /** What turns out to hold several lines was a stanza. */
  endLine(): void {
    this.addLine(this.runs)
    if (this.lines.length - this.linesBefore > 1) this.endGroup()
    this.startLine()
  }

  endGroup(): void {
    // Verse with no marked lines relies on a style sheet to show the line ends of its source.
    const isRaw = this.style?.kind === 'verse' && this.lines.length === 0
    if (isRaw) for (const runs of sourceLines(this.runs.splice(0))) this.addLine([...this.runs, ...runs])
    else this.addLine(this.runs)
    const { kind, level } = this.style ?? {}
    if (this.lines.length > 0)
      this.groups.push({ lines: this.lines, kind, level: kind === 'heading' ? level : undefined })
    this.lines = []
    this.style = undefined
    this.linesBefore = 0
  }

  /** A blank line is not added, but its page mark is carried over to the next. */
  private addLine(runs: readonly Run[]): boolean {
    const line = lineOf(runs)
    if (line.text) this.lines.push(line)
    this.runs = line.text ? [] : runs.filter(({ page }) => page !== undefined).slice(-1)
    return line.text !== ''
  }
}

function sourceLines(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [[]]
  for (const run of runs) {
    splitLines(run.text).forEach((text, at) => {
      if (at > 0) lines.push([])
      lines.at(-1)!.push({ ...run, text })
    })
  }
  return lines
}
