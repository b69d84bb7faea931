export const MAPPING_METHODS = ['encoder', 'overlap', 'network'] as const
export type MappingMethod = (typeof MAPPING_METHODS)[number]
export const DEFAULT_MAPPING: MappingMethod = 'encoder'

/** `from` and `to` are dictionaries, as `DictionaryChoice` names them. */
export interface MappingSettings {
  readonly from: string
  readonly to: string
  readonly method: MappingMethod
}

/** Joins two senses, by their ids. */
export interface SenseLink {
  readonly from: string
  readonly to: string
  /** How the `from` sense stands to the `to` sense. */
  readonly relation: 'exact' | 'broader' | 'narrower' | 'related'
  /** The chance that the link is exact. */
  readonly score: number
}
