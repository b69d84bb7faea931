import type { Span } from '../span.ts'

/** The longest word and run of punctuation that compromise is shown: it hangs on long runs of either. */
const LONGEST_WORD = 40
const LONGEST_GAP = 8

/** Words and their punctuation on one line, as compromise reads them best, and where each word starts in it. */
export function lineOf(
  text: string,
  words: readonly Span[],
  end: number,
): { line: string; starts: number[] } {
  let line = ''
  const starts = words.map((word, index) => {
    const start = line.length
    const gap = text.slice(word.end, words[index + 1]?.start ?? end)
    const short = gap.length > LONGEST_GAP ? gap.slice(0, LONGEST_GAP / 2) + gap.slice(-LONGEST_GAP / 2) : gap
    line += text.slice(word.start, Math.min(word.end, word.start + LONGEST_WORD)).replaceAll('’', "'")
    line += short.replace(/—|–|--+/g, ' — ').replace(/[\s_]+/g, ' ')
    return start
  })
  return { line, starts }
}
