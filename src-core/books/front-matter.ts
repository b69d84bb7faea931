import type { Block } from './block.ts'
import type { Metadata } from './draft.ts'
import { LONGEST_HEADING } from './labels.ts'

const TRANSCRIBERS_NOTE = /^\[?(?:original )?transcriber['’]?s?['’]? notes?(?<text>.*)/i
const PICTURE = /^\[Illustration\]$/i

/** Words that a title page has besides the title and the author's name. */
const TITLE_PAGE_WORDS = 'by or the a novel'

/** Marks what is known not to be the author's text: the lines of the title page, and a transcriber's notes. */
export function markFrontMatter(blocks: readonly Block[], { title, author }: Metadata): Block[] {
  const known = new Set(title && author ? wordsOf(`${title} ${author} ${TITLE_PAGE_WORDS}`) : [])
  let onTitlePage = known.size > 0
  let inNote = false
  return blocks.map((block) => {
    if (block.kind === 'apparatus') return block
    const { text, kind } = block
    onTitlePage &&= text.length <= LONGEST_HEADING && wordsOf(text).every((word) => known.has(word))
    const note = TRANSCRIBERS_NOTE.exec(text)?.groups
    const opensNote = note !== undefined && /^(?:$|[:.])/.test(note.text)
    const isApparatus = onTitlePage || opensNote || PICTURE.test(text) || (inNote && kind === 'prose')
    inNote = opensNote && note.text.length <= 1
    return isApparatus ? { ...block, kind: 'apparatus' } : block
  })
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}
