import type { Span } from '../span.ts'

/** Letters and digits, with any apostrophes inside. A hyphen, dash or underscore ends a word. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*(?:['’][\p{L}\p{M}]+)*/gu

export function tokensIn(text: string, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(WORD), (match) => ({
    start: start + match.index,
    end: start + match.index + match[0].length,
  }))
}

/** Whether what stands between two words makes them one compound, as in *soul-bolts*. */
export function isHyphen(gap: string): boolean {
  return /^[-‐‑](?:\n[ \t]*)?$/.test(gap)
}

export function countTokens(text: string, { start, end }: Span): number {
  return text.slice(start, end).match(WORD)?.length ?? 0
}
