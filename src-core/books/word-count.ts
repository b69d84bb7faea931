import { MOST_WORDS } from './limits.ts'

const SPACE = 0x20
const TAG_START = 0x3c
const TAG_END = 0x3e

/**
 * Counts runs of characters between spaces, and stops just past the limit. It reads bytes as well as text, in any
 * supported encoding, so that an overlong book is refused before it is decoded or parsed.
 */
export function countWords(source: string | Uint8Array, syntax: 'text' | 'markup'): number {
  const isText = typeof source === 'string'
  const hasTags = syntax === 'markup'
  let words = 0
  let inWord = false
  let inTag = false
  for (let at = 0; at < source.length && words <= MOST_WORDS; at++) {
    const code = isText ? source.charCodeAt(at) : source[at]
    if (inTag) inTag = code !== TAG_END
    else if (hasTags && code === TAG_START) inTag = true
    else if (code > SPACE) {
      if (!inWord) words++
      inWord = true
    } else if (code !== 0) inWord = false // A zero is half of a UTF-16 letter, not a space.
  }
  return words
}
