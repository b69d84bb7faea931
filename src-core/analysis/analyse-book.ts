import type { Book } from '../books/book.ts'
import { nameOfDictionary } from './dictionaries.ts'
import { excerptOf } from './excerpt.ts'
import type { Pool } from './pool.ts'
import { provenanceOf } from './provenance.ts'
import { joinResults, mostStrikingFirst, type Provenance, type Results } from './results.ts'
import { sectionsOf } from './sections.ts'
import { DEFAULT_METHOD, WORDNET, type DictionaryChoice, type Settings } from './settings.ts'

/** The number of the JSON's layout. It rises only when a reader of the old one would go wrong. */
export const FORMAT_VERSION = 1

export interface Analysis extends Book, Results {
  readonly version: number
  readonly made: Provenance
  /** The dictionary by its name alone, as the app knows it. */
  readonly choice: DictionaryChoice
}

export async function analyseBook(
  pool: Pool,
  book: Book,
  settings: Settings = { method: DEFAULT_METHOD },
  onProgress?: (share: number) => void,
): Promise<Analysis> {
  const made = await provenanceOf(settings)
  const jobs = sectionsOf(book).map(({ paragraphs }) => ({
    task: 'analyse' as const,
    settings,
    excerpt: excerptOf(book.text, paragraphs),
  }))
  const results = joinResults(await pool.runAll(jobs, onProgress))
  return {
    version: FORMAT_VERSION,
    made,
    choice: {
      dictionary: nameOfDictionary(settings.dictionary ?? WORDNET),
      withWordNet: settings.withWordNet ?? false,
    },
    ...book,
    ...results,
    candidates: results.candidates.sort(mostStrikingFirst),
  }
}
