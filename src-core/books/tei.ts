import type { Draft, Metadata } from './draft.ts'
import { readMarkup, type Attributes, type Element, type Role } from './markup.ts'
import { elements, parseXml, textOf, withoutPrefix } from './xml.ts'

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '))

const HIDDEN = names('teiHeader facsimile standOff fw figDesc del rdg gap')
const BLOCKS = names(
  'ab argument byline castItem closer dateline epigraph item list opener p salute signed table text trailer',
)
const ITALIC = names('emph foreign title')

/** Within a choice, the corrected or regular form is read, since that is what a dictionary knows. */
const PASSED_OVER = names('sic orig abbr')

export function readTei(source: string): Draft {
  const { groups } = readMarkup(source, { options: { xmlMode: true }, roleOf })
  return { ...metadataOf(source), groups }
}

function roleOf(qualifiedName: string, attributes: Attributes, parent: Element): Role {
  const name = withoutPrefix(qualifiedName)
  const { type = '', n, rend = attributes.rendition } = attributes
  const parentName = withoutPrefix(parent.name)
  if (HIDDEN.has(name) || (parentName === 'choice' && PASSED_OVER.has(name))) return { flow: 'hidden' }
  if (name === 'titlePage' || /^(?:title_?page|contents|toc)$/i.test(type)) {
    return { flow: 'block', kind: 'apparatus' }
  }
  if (/^div\d?$/.test(name)) return { flow: 'block', level: (parent.style.level ?? 0) + 1 }
  if (name === 'head') return { flow: 'block', kind: /^div\d?$|^lg$/.test(parentName) ? 'heading' : 'prose' }
  if (name === 'pb') return { page: n }
  if (name === 'note') return { flow: 'note', kind: attributes.resp ? 'apparatus' : 'prose', italic: false }
  if (name === 'lg' || name === 'sp') return { flow: 'block' }
  if (name === 'l' || name === 'speaker') return { flow: 'line', kind: 'verse' }
  if (name === 'row') return { flow: 'line' }
  if (name === 'stage' && parentName !== 'l' && parentName !== 'p') return { flow: 'block' }
  // A line break is the printer's, so it is only a space, and not even that inside a word.
  if (name === 'lb') return attributes.break === 'no' ? {} : { flow: 'cell' }
  if (name === 'cell' || name === 'docAuthor' || name === 'titlePart') return { flow: 'cell' }
  const isItalic = rend === undefined ? ITALIC.has(name) || name === 'hi' : /ital|^#?it?$/i.test(rend)
  return { flow: BLOCKS.has(name) ? 'block' : undefined, italic: isItalic || undefined }
}

function metadataOf(source: string): Metadata {
  const header = parseXml(source.slice(0, Math.max(0, source.search(/<\/(?:\w+:)?teiHeader>/))))
  const [statement] = elements(header, 'titleStmt')
  const sources = elements(elements(header, 'sourceDesc')[0], 'bibl')
  const printed = sources.find(({ attribs }) => /^(?:print|first)/i.test(attribs.type ?? '')) ?? sources[0]
  const imprint = ['pubPlace', 'publisher', 'date'].map((name) => textOf(elements(printed, name)[0]))
  return {
    title: textOf(elements(statement, 'title')[0]),
    author: textOf(elements(statement, 'author')[0]),
    edition: textOf(elements(header, 'edition')[0]) || imprint.filter(Boolean).join(', '),
  }
}
