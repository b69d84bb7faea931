/** The engine as a library: what `import … from 'twofold'` gives. */
export { analyseBook, type Analysis } from '../src-cli/analyze.ts'
export { openBook } from './analysis/open-book.ts'
export { Pool } from './analysis/pool.ts'
export {
  DEFAULT_METHOD,
  METHODS,
  type Candidate,
  type CandidateReading,
  type GroupResult,
  type MethodName,
  type PassageResult,
  type Pivot,
  type Provenance,
  type Results,
  type Side,
  type WordResult,
} from './analysis/results.ts'
export type { Book, Chapter, Page, Paragraph, ParagraphKind } from './books/book.ts'
export { bookFromText } from './books/read-book.ts'
export type { Field, Kind } from './candidates/fields.ts'
export { Refusal } from './refusal.ts'
export type { Span } from './span.ts'
