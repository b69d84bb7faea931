import { excerptOf } from '../src-core/analysis/excerpt.ts'
import { inLanes } from '../src-core/analysis/lanes.ts'
import type { Pool } from '../src-core/analysis/pool.ts'
import { provenanceOf } from '../src-core/analysis/provenance.ts'
import {
  joinResults,
  mostStrikingFirst,
  type MethodName,
  type Provenance,
  type Results,
} from '../src-core/analysis/results.ts'
import { sectionsOf } from '../src-core/analysis/sections.ts'
import type { Book } from '../src-core/books/book.ts'

/** The number of the JSON's layout. It rises only when a reader of the old one would go wrong. */
const FORMAT_VERSION = 1

export interface Analysis extends Book, Results {
  readonly version: number
  readonly made: Provenance
}

export async function analyseBook(
  pool: Pool,
  book: Book,
  method: MethodName,
  onProgress: (share: number) => void,
): Promise<Analysis> {
  const made = provenanceOf(method)
  const sections = sectionsOf(book)
  const waiting = sections.keys()
  const parts: Results[] = []
  let done = 0
  await inLanes(
    pool.size,
    () => waiting.next().value,
    async (index) => {
      parts[index] = await pool.run({
        task: 'analyse',
        method,
        excerpt: excerptOf(book.text, sections[index].paragraphs),
      })
      onProgress(++done / sections.length)
    },
  )
  const results = joinResults(parts)
  return {
    version: FORMAT_VERSION,
    made,
    ...book,
    ...results,
    candidates: results.candidates.sort(mostStrikingFirst),
  }
}
