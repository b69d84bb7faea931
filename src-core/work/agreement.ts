import type { Book } from '../books/book.ts'
import { hull, indexAt, overlaps, type Span } from '../span.ts'
import { tokensIn } from '../words/tokens.ts'
import type { Annotation } from './annotation.ts'
import { counted, wordsPerChapter } from './counts.ts'

export interface Disagreement extends Span {
  readonly mine?: Annotation
  readonly theirs?: Annotation
}

export interface Agreement {
  readonly chapters: number
  readonly words: number
  readonly both: number
  readonly onlyMine: number
  readonly onlyTheirs: number
  /** Null when there is nothing to compare, or neither has marked a word. */
  readonly kappa: number | null
  readonly disagreements: Disagreement[]
}

/**
 * Cohen's kappa as MIPVU reports it: word by word, a word being marked if it is a pivot of an accepted figure.
 * It is taken over the chapters in which both have made a decision.
 */
export function agreementOf(
  book: Book,
  myAnnotations: readonly Annotation[],
  theirAnnotations: readonly Annotation[],
  counts: readonly number[] = wordsPerChapter(book),
): Agreement {
  const chapterOf = ({ start }: Span): number => indexAt(book.chapters, start)
  const [mine, theirs] = [myAnnotations, theirAnnotations].map((annotations) =>
    counted(
      book,
      annotations.filter(({ status, unplaced }) => status !== 'open' && unplaced === undefined),
    ),
  )
  const myChapters = new Set(mine.map(chapterOf))
  const shared = new Set(theirs.map(chapterOf).filter((chapter) => myChapters.has(chapter)))
  const accepted = (annotations: Annotation[]): Annotation[] =>
    annotations.filter((annotation) => annotation.status === 'accepted' && shared.has(chapterOf(annotation)))
  const wordsOf = (annotation: Annotation): number[] =>
    (annotation.pivots.length > 0 ? annotation.pivots : tokensIn(book.text, annotation)).map(
      ({ start }) => start,
    )

  const [myWords, theirWords] = [mine, theirs].map(
    (annotations) => new Set(accepted(annotations).flatMap(wordsOf)),
  )
  const words = [...shared].reduce((sum, chapter) => sum + counts[chapter], 0)
  const both = [...myWords].filter((word) => theirWords.has(word)).length
  const [onlyMine, onlyTheirs] = [myWords.size - both, theirWords.size - both]
  const byChance =
    (myWords.size * (words - theirWords.size) + theirWords.size * (words - myWords.size)) / words

  const disputed = (annotations: Annotation[], others: Set<number>): Annotation[] =>
    accepted(annotations).filter((annotation) => wordsOf(annotation).some((word) => !others.has(word)))
  const facing = (annotation: Annotation, others: Annotation[]): Annotation | undefined =>
    others.find((other) => overlaps(other, annotation))
  const ofMine = disputed(mine, theirWords).map((each) => ({ mine: each, theirs: facing(each, theirs) }))
  const met = new Set(ofMine.map((pair) => pair.theirs))
  const ofTheirs = disputed(theirs, myWords)
    .filter((each) => !met.has(each))
    .map((each) => ({ mine: facing(each, mine), theirs: each }))

  return {
    chapters: shared.size,
    words,
    both,
    onlyMine,
    onlyTheirs,
    kappa: byChance > 0 ? 1 - (onlyMine + onlyTheirs) / byChance : null,
    disagreements: [...ofMine, ...ofTheirs]
      .map((pair) => ({ ...pair, ...hull([pair.mine, pair.theirs].filter((each) => each !== undefined)) }))
      .sort((a, b) => a.start - b.start),
  }
}
