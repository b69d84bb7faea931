import { Tokenizer } from '@huggingface/tokenizers'
import { remembered } from '../../remembered.ts'
import type { Passage } from '../../words/words.ts'

/** A passage as the encoder reads it. Word `n` is the pieces from `starts[n]` up to `ends[n]`. */
export interface Pieces {
  readonly ids: number[]
  readonly starts: number[]
  readonly ends: number[]
}

/** RoBERTa's marks for the start and the end of a text, and the most pieces that it takes at once. */
const OPEN = 0
const CLOSE = 2
const MOST_PIECES = 512

/** No English word needs more than eight pieces, and no punctuation says more after three. */
const WORD_PIECES = 8
const GAP_PIECES = 3

/**
 * Returns a function that cuts passages into word pieces. Every word is given a space before it and
 * punctuation none, so that typography (quotes, wrapping, italics, spaced dashes) changes nothing.
 */
export function pieceCutter(tokenizerJson: object): (passage: Passage) => Pieces {
  const tokenizer = new Tokenizer(tokenizerJson, {})
  const encode = remembered((written: string): number[] =>
    written ? tokenizer.encode(written.slice(0, 64), { add_special_tokens: false }).ids : [],
  )

  return ({ text, start, end, words }) => {
    function cut(wordPieces: number, gapPieces: number): Pieces {
      const pieces: Pieces = { ids: [OPEN], starts: [], ends: [] }
      const addGap = (from: number, to: number): number =>
        pieces.ids.push(...encode(plainGap(text.slice(from, to))).slice(0, gapPieces))
      words.forEach((word, index) => {
        pieces.starts.push(addGap(words[index - 1]?.end ?? start, word.start))
        pieces.ends.push(
          pieces.ids.push(...encode(plainWord(text.slice(word.start, word.end))).slice(0, wordPieces)),
        )
      })
      addGap(words.at(-1)?.end ?? start, end)
      pieces.ids.push(CLOSE)
      return pieces
    }
    const whole = cut(WORD_PIECES, GAP_PIECES)
    if (whole.ids.length <= MOST_PIECES) return whole
    // Another script, or a list of long numbers: every word keeps an equal share.
    return cut(Math.floor((MOST_PIECES - 3) / words.length) - 1, 1)
  }
}

function plainWord(written: string): string {
  const word = written.normalize('NFKC').replaceAll('’', "'").replaceAll('\u00ad', '')
  return ` ${word === word.toUpperCase() ? word[0] + word.slice(1).toLowerCase() : word}`
}

function plainGap(gap: string): string {
  if (gap === ' ') return ''
  return gap
    .replace(/-{2,}|\s-\s|[–―]/g, '—')
    .replace(/[‐‑]/g, '-')
    .replace(/[“”]|``|''/g, '"')
    .replace(/[‘’`´]/g, "'")
    .replaceAll('…', '...')
    .replace(/[\s_<>]/g, '')
}
