import type { Size } from '../dictionary/size.ts'
import type { MappingSettings, SenseLink } from '../mapping/links.ts'
import type { Excerpt } from './excerpt.ts'
import type { Inspection } from './inspect.ts'
import type { Candidate, Results } from './results.ts'
import type { DictionaryChoice, Settings } from './settings.ts'

/** What a worker can be asked to do, and what each gives back. */
export interface Outcomes {
  analyse: Results
  explain: Candidate[]
  inspect: Inspection[]
  map: SenseLink[]
  measure: Size
}

export interface TextJob {
  readonly task: 'analyse' | 'explain' | 'inspect'
  readonly settings: Settings
  readonly excerpt: Excerpt
}

export type Job =
  | TextJob
  | { readonly task: 'map'; readonly settings: MappingSettings; readonly headwords: readonly string[] }
  | { readonly task: 'measure'; readonly settings: DictionaryChoice }
