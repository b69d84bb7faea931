import { version } from '../../package.json'
import { modelId } from '../evidence/context/model-files.ts'
import { MODEL_FOLDER, wordNet } from './resources.ts'
import type { MethodName, Provenance } from './results.ts'

export function provenanceOf(method: MethodName): Provenance {
  return {
    twofold: version,
    dictionary: wordNet().name,
    method,
    model: method === 'context' ? modelId(MODEL_FOLDER) : null,
  }
}
