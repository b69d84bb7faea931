import type { Block } from './block.ts'
import { labelOf, LONGEST_HEADING } from './labels.ts'

const TRANSCRIBERS_NOTE = /^\[?(?:original )?transcriber['’]?s?['’]? notes?(?<rest>$|[:.].*)/i
const PICTURE = /^\[Illustration\]$/i

/** A credit, a title and a subtitle or two may stand above the author's name. */
const LONGEST_TITLE_PAGE = 6

/** Marks what is known not to be the author's text: the title page, and a transcriber's notes. */
export function markFrontMatter(blocks: readonly Block[], author: string | undefined): Block[] {
  const byline = bylineOf(blocks, author ?? '')
  let inNote = false
  return blocks.map((block, at) => {
    const note = TRANSCRIBERS_NOTE.exec(block.text)?.groups
    const isNote = note !== undefined || (inNote && block.kind === 'prose' && !labelOf(block.text))
    inNote = note !== undefined && note.rest.length <= 1
    return at <= byline || isNote || PICTURE.test(block.text) ? { ...block, kind: 'apparatus' } : block
  })
}

/** The index of the line that ends the title page by naming the author, or -1. */
function bylineOf(blocks: readonly Block[], author: string): number {
  const name = wordsOf(author).join(' ')
  if (!name) return -1
  for (const [at, { kind, text }] of blocks.slice(0, LONGEST_TITLE_PAGE).entries()) {
    if (kind === 'verse' || text.length > LONGEST_HEADING || labelOf(text)) break
    const line = wordsOf(text).join(' ')
    if (line === name || line.startsWith(`by ${name}`)) return at
  }
  return -1
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}
