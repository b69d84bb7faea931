import type { Entry } from './entry.ts'
import type { Block, Handout } from './handout.ts'
import type { Piece } from './pieces.ts'
import { linesOf } from './plain-text.ts'

/** What is markup anywhere in a line, in CommonMark or in GitHub's or Pandoc's Markdown. */
const INLINE_MARKUP = /[\\`*_[\]<>&~|#$^@{}]/g

/** What is markup at the start of a line, or next to a footnote's reference. */
const EDGE_MARKUP = /^[-+=:(]|(?<=^\d+)[.)]|!$/g

const LINE_BREAK = '  \n'

/** CommonMark. In the whole book the annotations are footnotes, as GitHub and Pandoc write them. */
export function markdownOf({
  title,
  source,
  memo,
  summary,
  blocks,
  entriesHeading,
  entries,
  colophon,
}: Handout): string {
  const parts = [
    `# ${oneLine(text(title))}`,
    paragraph(text(source)),
    paragraph(text(memo)),
    text(summary),
    ...blocks.flatMap((one) => [block(one), ...one.notes.map(footnote)]),
    entriesHeading ? `## ${entriesHeading}` : '',
    ...entries.flatMap(section),
    '---',
    paragraph(text(colophon)),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

function block({ kind, pieces }: Block): string {
  if (kind === 'chapter' || kind === 'heading')
    return `${kind === 'chapter' ? '##' : '###'} ${oneLine(marked(pieces))}`
  return paragraph(marked(pieces))
}

function footnote({ number, headword, decision, rows }: Entry): string {
  const lines = [
    `“${oneLine(text(headword))}” (${decision})`,
    ...rows.map(({ label, value }) => `*${label}:* ${text(value)}`),
  ]
  return `[^${number}]: ${paragraph(lines.join('\n'), '    ')}`
}

function section({ number, headword, decision, where, context, rows }: Entry): string[] {
  return [
    `## ${number}. ${oneLine(text(headword))} (${decision})`,
    paragraph(text(where)),
    context.map((pieces) => `> ${paragraph(marked(pieces), '> ')}`).join('\n>\n'),
    rows.map(({ label, value }) => `- *${label}:* ${paragraph(text(value), '  ')}`).join('\n'),
  ]
}

function marked(pieces: readonly Piece[]): string {
  const isPlain = (piece?: Piece): boolean => !piece?.italic && !piece?.marking
  return pieces
    .map((piece, index) => {
      // Asterisks fail next to punctuation or other asterisks. Tags never do.
      const takesAsterisks =
        !/[\r\n]/.test(piece.text) &&
        /^[\p{L}\p{N}]/u.test(piece.text) &&
        /[\p{L}\p{N}]$/u.test(piece.text) &&
        isPlain(pieces[index - 1]) &&
        isPlain(pieces[index + 1])
      // Line by line, since a tag alone on a line would start a block of HTML.
      const words = text(piece.text).replace(/\S(?:.*\S)?/g, (line) => styled(line, piece, takesAsterisks))
      return words + piece.notes.map((number) => `[^${number}]`).join('')
    })
    .join('')
}

function styled(markdown: string, { italic, marking }: Piece, takesAsterisks: boolean): string {
  const wrapped = (inner: string, asterisks: string, tag: string): string =>
    takesAsterisks ? asterisks + inner + asterisks : `<${tag}>${inner}</${tag}>`
  const words = italic ? wrapped(markdown, '*', 'em') : markdown
  if (marking === 'figure') return wrapped(words, '**', 'strong')
  return marking === 'noted' ? `<u>${words}</u>` : words
}

function text(words: string): string {
  return linesOf(words)
    .map((line) => {
      const words = line.trimStart()
      return (
        line.slice(0, line.length - words.length) +
        words.replace(INLINE_MARKUP, '\\$&').replace(EDGE_MARKUP, '\\$&')
      )
    })
    .join('\n')
}

/** Keeps the lines apart and in one paragraph: a blank line would end it, and an indent would start code. */
function paragraph(markdown: string, indent = ''): string {
  return filledLines(markdown).join(LINE_BREAK + indent)
}

function oneLine(markdown: string): string {
  return filledLines(markdown).join(' ')
}

function filledLines(markdown: string): string[] {
  return markdown
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}
