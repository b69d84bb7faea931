import { version } from '../../package.json'
import { WORDNET_NAME } from '../dictionary/wordnet.ts'
import { modelId } from '../evidence/context/model-files.ts'
import { chosenDictionary } from './dictionaries.ts'
import { MODEL_FOLDER } from './resources.ts'
import type { Provenance } from './results.ts'
import { WORDNET, type Settings } from './settings.ts'

export async function provenanceOf(settings: Settings): Promise<Provenance> {
  const { method, lesk, settling, dictionary = WORDNET } = settings
  const chosen = dictionary === WORDNET ? undefined : await chosenDictionary(settings)
  const options = { ...lesk, ...(settling && { settling }) }
  return {
    twofold: version,
    dictionary: chosen ? `${chosen.name} (${chosen.digest})` : WORDNET_NAME,
    method,
    model: method === 'context' ? modelId(MODEL_FOLDER) : null,
    ...(Object.keys(options).length > 0 && { options }),
  }
}
