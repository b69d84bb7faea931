import { Parser, type ParserOptions } from 'htmlparser2'
import type { Group } from './draft.ts'
import { GroupWriter, type Style } from './group-writer.ts'

export type Attributes = Readonly<Record<string, string | undefined>>

/** What an element means for the text. */
export interface Role extends Style {
  /**
   * A block is a paragraph or holds some; a line is a line of one; a cell is set off by spaces; a break ends a
   * line; a note is moved to after its paragraph; a hidden element is not text. Without a flow, it is inline.
   */
  readonly flow?: 'block' | 'line' | 'cell' | 'break' | 'note' | 'hidden'
  /** A page starts here. With an empty label, the text of a hidden element is the label. */
  readonly page?: string
}

/** An element that is open. */
export interface Element {
  readonly name: string
  readonly role: Role
  readonly style: Style
}

export interface Dialect {
  readonly options: ParserOptions
  roleOf(name: string, attributes: Attributes, parent: Element): Role
}

export interface Marked {
  readonly groups: Group[]
  /** For each element's id, the index of the group where it starts. */
  readonly anchors: ReadonlyMap<string, number>
}

/** The number in a page mark such as "[Pg 12]". */
const PAGE_LABEL = /\d+|\b[ivxlc]+\b/i

/** Reads the text out of HTML or XML in one pass. None of the markup itself goes any further. */
export function readMarkup(source: string, dialect: Dialect): Marked {
  const body = new GroupWriter()
  const notes = new GroupWriter()
  const anchors = new Map<string, number>()
  const open: Element[] = [{ name: '', role: {}, style: {} }]
  let hidden: { depth: number; text: string } | undefined
  let noteDepth = 0
  const writer = (): GroupWriter => (noteDepth > 0 ? notes : body)

  function endBlock(): void {
    writer().endGroup()
    if (noteDepth === 0) for (const note of notes.groups.splice(0)) body.groups.push(note)
  }

  function crossEdge({ flow }: Role, edge: 'startLine' | 'endLine'): void {
    if (flow === 'block' || flow === 'note') endBlock()
    else if (flow === 'line') writer()[edge]()
    else if (flow === 'cell') writer().write(' ', {})
  }

  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (hidden) return void hidden.depth++
        const parent = open.at(-1)!
        const role = dialect.roleOf(name, attributes, parent)
        open.push({ name, role, style: inherit(parent.style, role) })
        if (role.flow === 'note') noteDepth++
        if (role.flow === 'hidden') hidden = { depth: 0, text: '' }
        if (role.flow === 'break') writer().breakLine()
        crossEdge(role, 'startLine')
        if (role.page) body.startPage(role.page)
        const id = attributes.id ?? attributes.name
        if (id !== undefined) anchors.set(id, body.groups.length)
      },
      ontext(text) {
        if (hidden) hidden.text += text
        else writer().write(text, open.at(-1)!.style)
      },
      onclosetag() {
        if (hidden && hidden.depth > 0) return void hidden.depth--
        const { role } = open.pop()!
        const label = role.page === '' && PAGE_LABEL.exec(hidden?.text ?? '')
        if (label) body.startPage(label[0])
        hidden = undefined
        crossEdge(role, 'endLine')
        if (role.flow === 'note') noteDepth--
      },
    },
    dialect.options,
  )
  parser.end(source)
  endBlock()
  return { groups: body.groups, anchors }
}

function inherit(style: Style, role: Role): Style {
  return {
    kind: style.kind === 'apparatus' ? style.kind : (role.kind ?? style.kind),
    level: role.level ?? style.level,
    italic: role.italic ?? style.italic,
    preformatted: role.preformatted ?? style.preformatted,
  }
}
