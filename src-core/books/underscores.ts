import { blockOf, LINE_BREAK, type Block } from './block.ts'
import type { Run } from './draft.ts'

const WORD = String.raw`[\p{L}\p{N}_]`

/** A phrase, the start of a word (_un_natural) or its end (some_body_). A snake_case name or a blank is none. */
const UNDERSCORED = new RegExp(
  [
    String.raw`(?<!${WORD})_([^\s_](?:[^_]*[^\s_])?)_(?!${WORD})`,
    String.raw`(?<!${WORD})_(\p{L}+)_(?=\p{L}+(?!${WORD}))`,
    String.raw`_(?<=(?<!${WORD})[\p{L}\p{N}]+_)(\p{L}+)_(?!${WORD})`,
  ].join('|'),
  'gu',
)

/** Turns plain text's _underscores_ into italics. */
export function withUnderscoresAsItalics(block: Block): Block {
  if (!block.text.includes('_')) return block
  const runs: Run[] = []
  const add = (text: string, italic: boolean): void =>
    text.split('\n').forEach((line, index) => {
      if (index > 0) runs.push(LINE_BREAK)
      runs.push({ text: line, italic })
    })
  let from = 0
  for (const { 0: match, index } of block.text.matchAll(UNDERSCORED)) {
    add(block.text.slice(from, index), false)
    add(match.slice(1, -1), true)
    from = index + match.length
  }
  add(block.text.slice(from), false)
  return { ...block, ...blockOf(block.kind, runs) }
}
