import type { Dictionary } from '../dictionary/dictionary.ts'
import { readModelFile } from '../evidence/context/model-files.ts'
import { byActivation, byEncoder, byOverlap, type Likeness } from '../mapping/likeness.ts'
import type { MappingMethod, MappingSettings } from '../mapping/links.ts'
import { Mapper } from '../mapping/mapper.ts'
import type { MatchingWeights } from '../mapping/matching.ts'
import { chosenDictionary } from './dictionaries.ts'
import { GLOSS_FOLDER, glossEncoder } from './resources.ts'

export async function openLikeness(
  from: Dictionary,
  to: Dictionary,
  method: MappingMethod,
): Promise<Likeness> {
  if (method === 'encoder') return byEncoder(from, to, await glossEncoder())
  return method === 'overlap' ? byOverlap(from, to) : byActivation(from, to)
}

export function matchingWeights(method: MappingMethod): MatchingWeights {
  const file = readModelFile(GLOSS_FOLDER, 'matching.json').toString()
  return (JSON.parse(file) as Record<MappingMethod, MatchingWeights>)[method]
}

export async function openMapper(settings: MappingSettings): Promise<Mapper> {
  const from = await chosenDictionary({ dictionary: settings.from })
  const to = await chosenDictionary({ dictionary: settings.to })
  return new Mapper(from, to, await openLikeness(from, to, settings.method), matchingWeights(settings.method))
}
