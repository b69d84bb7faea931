import { within, type Span } from '../span.ts'
import { packWords, type PackedWords } from './packed-words.ts'
import type { Results } from './results.ts'

/** A section's results, in the form in which the app keeps them. */
export interface StoredSection extends Span, Omit<Results, 'words'> {
  readonly words: PackedWords
}

/** The part of `results` that lies in `section`. Each list is in the order of the text. */
export function storedSection({ start, end }: Span, { passages, words, candidates }: Results): StoredSection {
  const section = { start, end }
  return {
    ...section,
    passages: within(passages, section),
    words: packWords(within(words, section)),
    candidates: candidates
      .filter((candidate) => start <= candidate.start && candidate.start < end)
      .sort((a, b) => a.start - b.start),
  }
}
