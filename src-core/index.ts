/** The engine as a library: what `import … from 'twofold'` gives. */
export { analyseBook, type Analysis } from './analysis/analyse-book.ts'
export { mapDictionaries } from './analysis/map-dictionaries.ts'
export { openBook } from './analysis/open-book.ts'
export { Pool } from './analysis/pool.ts'
export {
  type Candidate,
  type CandidateReading,
  type GroupResult,
  type PassageResult,
  type Pivot,
  type Provenance,
  type Results,
  type Side,
  type WordResult,
} from './analysis/results.ts'
export { DEFAULT_METHOD, METHODS, type MethodName, type Settings } from './analysis/settings.ts'
export type { Book, Chapter, Page, Paragraph, ParagraphKind } from './books/book.ts'
export { bookFromText } from './books/read-book.ts'
export type { Field, Kind } from './candidates/fields.ts'
export type { LeskOptions } from './evidence/lesk-options.ts'
export type { MappingSettings, SenseLink } from './mapping/links.ts'
export { Refusal } from './refusal.ts'
export type { Span } from './span.ts'
