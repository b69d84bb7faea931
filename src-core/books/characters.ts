const LINE_END = /\r\n?|[\v\f\u0085\u2028]/g

/** Control codes, soft hyphens, zero-width spaces, direction marks, word joiners and byte order marks. */
const INVISIBLE = /(?![\t\n\r\v\f\u0085])[\p{Cc}\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu

/** The typographic ligatures, ff to st. The letters æ and œ are spelling, and stay. */
const LIGATURE = /[\ufb00-\ufb06]/g

const BEYOND_PLAIN_ASCII = /[^ -~]/

export function splitLines(text: string): string[] {
  return text.replace(LINE_END, '\n').replaceAll('\u2029', '\n\n').split('\n')
}

/** Spells text one way, however it was saved. Each kind of space or line end becomes one plain space. */
export function cleanCharacters(text: string): string {
  if (!BEYOND_PLAIN_ASCII.test(text)) return text
  return text
    .replace(INVISIBLE, '')
    .replace(/[^\S ]|\u0085/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC')
}

export function cleanPhrase(text: string): string {
  return cleanCharacters(text).replace(/ {2,}/g, ' ').trim()
}
