import { Refusal } from '../refusal.ts'
import type { Span } from '../span.ts'
import type { Block } from './block.ts'
import type { Book, Chapter, Page, Paragraph } from './book.ts'
import { cleanPhrase } from './characters.ts'
import { findContents } from './contents.ts'
import { findDivisions, type Division } from './divisions.ts'
import type { Draft } from './draft.ts'
import { markFrontMatter } from './front-matter.ts'
import { withoutGutenberg } from './gutenberg.ts'
import { findHeadings, isText } from './headings.ts'
import { layOut } from './layout.ts'
import { refuseIfTooLong } from './limits.ts'
import { countWords } from './word-count.ts'

/** Makes a book of a draft in any format. */
export function assemble(source: Draft, fallbackTitle: string): Book {
  const draft = withoutGutenberg(source)
  const laidOut = layOut(draft).filter((block) => block.text !== '')
  if (laidOut.length === 0) throw new Refusal('The book is empty: there is no text in it.')
  const contents = findContents(markFrontMatter(laidOut, draft.author))
  const found = findHeadings(contents.blocks, contents.listed)
  const blocks = found.blocks.some(isText) ? found.blocks : laidOut.map(asText)
  const title = cleanPhrase(draft.title ?? '') || cleanPhrase(fallbackTitle) || 'Untitled'
  const body = bind(blocks, findDivisions(blocks, found.headings, title))
  refuseIfTooLong(countWords(body.text, 'text'))
  return {
    title,
    author: cleanPhrase(draft.author ?? '') || null,
    edition: cleanPhrase(draft.edition ?? '') || null,
    ...body,
  }
}

/** Where nothing would be left to analyse, what looked like headings or apparatus is the text. */
function asText(block: Block): Block {
  return { ...block, kind: block.text.includes('\n') ? 'verse' : 'prose' }
}

/** Sets the blocks one after another. Apparatus that stands together becomes one paragraph. */
function bind(
  blocks: readonly Block[],
  divisions: readonly Division[],
): Omit<Book, 'title' | 'author' | 'edition'> {
  const pieces: string[] = []
  const paragraphs: Paragraph[] = []
  const italics: Span[] = []
  const pages: Page[] = []
  const spans: Span[] = []
  let end = 0
  for (const block of blocks) {
    const { kind, text } = block
    const goesOn = kind === 'apparatus' && paragraphs.at(-1)?.kind === kind
    const separator = end === 0 ? '' : goesOn ? '\n' : '\n\n'
    const start = end + separator.length
    end = start + text.length
    pieces.push(separator, text)
    spans.push({ start, end })
    paragraphs.push({ kind, start: goesOn ? paragraphs.pop()!.start : start, end })
    for (const italic of block.italics) italics.push({ start: start + italic.start, end: start + italic.end })
    for (const page of block.pages) {
      // Of pages that start at one place, all but the last are blank.
      if (pages.at(-1)?.start === start + page.start) pages.pop()
      pages.push({ start: start + page.start, label: page.label })
    }
  }
  const chapters = divisions.map(({ at, title }, index): Chapter => {
    const next = divisions[index + 1]?.at ?? blocks.length
    return { title, start: spans[at].start, end: spans[next - 1].end }
  })
  return { text: pieces.join(''), chapters, paragraphs, italics, pages }
}
