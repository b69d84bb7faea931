import {
  Document,
  Footer,
  FootnoteReferenceRun,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TextRun,
  type IRunOptions,
  type ParagraphChild,
} from 'docx'
import { DOCX_STYLES } from './docx-styles.ts'
import type { Entry } from './entry.ts'
import type { Block, Handout } from './handout.ts'
import type { Marking, Piece } from './pieces.ts'
import { linesOf, printable } from './plain-text.ts'

const BLOCK_STYLES: Record<Block['kind'], string> = {
  chapter: 'Heading1',
  heading: 'Heading3',
  prose: 'Normal',
  verse: 'Verse',
  apparatus: 'Apparatus',
}
const MARK_STYLES: Record<Marking, string> = { figure: 'Pivot', noted: 'Noted' }

/** A Word document. In the whole book the annotations are footnotes. */
export async function docxOf({
  title,
  source,
  memo,
  summary,
  blocks,
  entriesHeading,
  entries,
  colophon,
}: Handout): Promise<Uint8Array> {
  const children = [
    plain('Title', title),
    plain('Source', source),
    ...(memo ? [plain('Normal', memo)] : []),
    plain('Summary', summary),
    ...blocks.map(
      ({ kind, pieces }) => new Paragraph({ style: BLOCK_STYLES[kind], children: marked(pieces) }),
    ),
    ...(entriesHeading ? [plain('Heading1', entriesHeading)] : []),
    ...entries.flatMap(section),
    plain('Colophon', colophon),
  ]
  const folio = new Paragraph({ style: 'Folio', children: [new TextRun({ children: [PageNumber.CURRENT] })] })
  const document = new Document({
    title: printable(title),
    description: printable(colophon),
    creator: 'Twofold',
    lastModifiedBy: 'Twofold',
    styles: DOCX_STYLES,
    footnotes: Object.fromEntries(
      blocks.flatMap(({ notes }) => notes.map((entry) => [entry.number, { children: [footnote(entry)] }])),
    ),
    sections: [{ children, footers: { default: new Footer({ children: [folio] }) } }],
  })
  return new Uint8Array(await Packer.toArrayBuffer(document))
}

function section({ number, headword, decision, where, context, rows }: Entry): Paragraph[] {
  const heading = [
    ...runs(`${number}. ${headword} `),
    ...runs(`(${decision})`, { style: 'Label', bold: false }),
  ]
  return [
    new Paragraph({ style: 'Heading2', children: heading }),
    plain('Location', where),
    ...context.map((pieces) => new Paragraph({ style: 'Passage', children: marked(pieces) })),
    ...rows.map(
      ({ label, value }, index) =>
        new Paragraph({
          style: 'Detail',
          keepNext: index < rows.length - 1,
          children: [new TextRun({ style: 'Label', children: [label, new Tab()] }), ...runs(value)],
        }),
    ),
  ]
}

/** Run in, so that the notes leave room on the page for the text. */
function footnote({ headword, decision, rows }: Entry): Paragraph {
  const said = rows.flatMap(({ label, value }) => [
    new TextRun({ style: 'Label', text: `\u2003${label}: ` }),
    new TextRun(linesOf(value).join(' / ')),
  ])
  return new Paragraph({
    style: 'FootnoteText',
    children: [...runs(` ${headword}`, { bold: true }), ...runs(` (${decision})`), ...said],
  })
}

function marked(pieces: readonly Piece[]): ParagraphChild[] {
  return pieces.flatMap(({ text, italic, marking, notes }) => [
    ...runs(text, { italics: italic || undefined, style: marking ? MARK_STYLES[marking] : undefined }),
    ...notes.flatMap((number, index) => [
      ...(index > 0 ? runs(',', { superScript: true }) : []),
      new FootnoteReferenceRun(number),
    ]),
  ])
}

function plain(style: string, text: string): Paragraph {
  return new Paragraph({ style, children: runs(text) })
}

function runs(text: string, options: IRunOptions = {}): TextRun[] {
  return linesOf(text).map(
    (line, index) => new TextRun({ ...options, text: line, break: index > 0 ? 1 : undefined }),
  )
}
