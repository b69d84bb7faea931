import { parseDocument } from 'htmlparser2'
import type { Draft } from './draft.ts'
import { readMarkup, type Attributes, type Element, type Marked, type Role } from './markup.ts'
import { elements, textOf } from './xml.ts'

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '))

const HIDDEN = names('title script style template noscript svg iframe object audio video select button rt rp')
const ITALIC = names('i em cite dfn var')
const BLOCKS = names(
  'address article aside blockquote body caption center dd details div dl dt figcaption figure footer header ' +
    'hgroup hr li main nav ol p pre section summary table ul',
)

/** These match class names, `epub:type` and `role`, by any of their hyphenated parts. */
const NOT_TEXT = /\b(?:noteref|fnanchor|backlink|linenum)\b/
const PAGE_MARK = /\b(?:pagebreak|pagenum|pageno)\b/
const STANZA = /\b(?:stanza|linegroup|lg)\b/
const VERSE = /\b(?:poem|poetry|verse)\b/
const VERSE_LINE = /\b(?:line|i\d+)\b/

/** Only a whole name counts here, since a class such as "has-toc" may wrap the entire text. */
const APPARATUS =
  /(?:^| )(?:(?:doc-)?toc\d?|(?:half)?titlepage|copyright-page|(?:doc-)?colophon|imprint)(?: |$)/

/** Title and author are in the head, which is never longer than this. */
const HEAD_LENGTH = 100_000

export function readHtml(source: string): Draft {
  const head = parseDocument(source.slice(0, HEAD_LENGTH).split(/<body/i)[0])
  const meta = (name: RegExp): string | undefined =>
    elements(head, 'meta').find(({ attribs }) => name.test(attribs.name ?? ''))?.attribs.content
  return {
    title: meta(/^dc\.title$/i) ?? textOf(elements(head, 'title')[0]),
    author: meta(/^(?:author|dc\.creator)$/i),
    groups: readHtmlBody(source).groups,
  }
}

export function readHtmlBody(source: string): Marked {
  return readMarkup(source, { options: { recognizeSelfClosing: true, recognizeCDATA: true }, roleOf })
}

function roleOf(name: string, attributes: Attributes, parent: Element): Role {
  const { title, style = '' } = attributes
  const tags = [attributes.class, attributes['epub:type'], attributes.role].join(' ').toLowerCase()
  // Some converters give the class "pagebreak" to a paragraph that starts a new page.
  const isPageMark = PAGE_MARK.test(BLOCKS.has(name) || /^h\d$/.test(name) ? semanticsOf(attributes) : tags)
  if (isPageMark) return { flow: 'hidden', page: attributes['aria-label'] ?? title ?? '' }
  if (HIDDEN.has(name) || NOT_TEXT.test(tags) || 'hidden' in attributes) return { flow: 'hidden' }
  if (/display:\s*none/i.test(style)) return { flow: 'hidden' }
  const isItalic = ITALIC.has(name) || /\bitalics?\b/.test(tags) || /font-style:\s*italic/i.test(style)
  return { ...flowOf(name, tags, parent), italic: isItalic || undefined }
}

function semanticsOf(attributes: Attributes): string {
  return `${attributes['epub:type']} ${attributes.role}`
}

function flowOf(name: string, tags: string, parent: Element): Role {
  const inVerse = parent.style.kind === 'verse'
  if (name === 'br') return { flow: 'break' }
  if (name === 'td' || name === 'th') return { flow: 'cell' }
  if (name === 'tr') return { flow: 'line' }
  if (/^h[1-6]$/.test(name)) return { flow: 'block', kind: 'heading', level: Number(name[1]) }
  if (!BLOCKS.has(name)) return inVerse && VERSE_LINE.test(tags) ? { flow: 'line' } : {}
  const preformatted = name === 'pre' || undefined
  if (name === 'nav' || APPARATUS.test(tags)) return { flow: 'block', kind: 'apparatus', preformatted }
  if (STANZA.test(tags) || (!inVerse && VERSE.test(tags)))
    return { flow: 'block', kind: 'verse', preformatted }
  return { flow: inVerse && name !== 'hr' ? 'line' : 'block', preformatted }
}
