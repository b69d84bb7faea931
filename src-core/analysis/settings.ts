import type { LeskOptions } from '../evidence/lesk-options.ts'
import type { SettlingName } from '../settling/settle.ts'

export const METHODS = ['context', 'lesk', 'network'] as const
export type MethodName = (typeof METHODS)[number]
export const DEFAULT_METHOD: MethodName = 'context'

export const WORDNET = 'wordnet'
export const WEBSTER = 'webster'

/** Where senses come from. */
export interface DictionaryChoice {
  /** `wordnet`, which is the default; `webster`, for an installed GCIDE; or the path of GCIDE or of a glossary. */
  readonly dictionary?: string
  /** WordNet's senses compete with that dictionary's. Without this they stand in only for words that a glossary lacks. */
  readonly withWordNet?: boolean
}

/** How a text is to be analysed. */
export interface Settings extends DictionaryChoice {
  readonly method: MethodName
  /** Under `lesk`, the options that differ from those shipped. */
  readonly lesk?: Partial<LeskOptions>
  readonly settling?: SettlingName
}

export type BookSettings = Required<Pick<Settings, 'method' | 'dictionary' | 'withWordNet'>>

/** The settings that a book holds, each with its default, and nothing else. */
export function bookSettings({ method, dictionary = WORDNET, withWordNet = false }: Settings): BookSettings {
  return { method, dictionary, withWordNet: withWordNet && dictionary !== WORDNET }
}

export function sameSettings(a: Settings, b: Settings): boolean {
  return JSON.stringify(bookSettings(a)) === JSON.stringify(bookSettings(b))
}
