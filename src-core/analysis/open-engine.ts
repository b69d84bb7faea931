import type { Dictionary } from '../dictionary/dictionary.ts'
import { SHIPPED_LESK } from '../evidence/lesk-options.ts'
import { leskMethod } from '../evidence/lesk.ts'
import type { Method } from '../evidence/method.ts'
import { chosenDictionary } from './dictionaries.ts'
import { Engine } from './engine.ts'
import { contextModel, MODEL_FOLDER } from './resources.ts'
import type { Settings } from './settings.ts'

export async function openEngine(settings: Settings): Promise<Engine> {
  const dictionary = await chosenDictionary(settings)
  return new Engine(dictionary, await openMethod(dictionary, settings), settings.settling)
}

async function openMethod(dictionary: Dictionary, { method, lesk }: Settings): Promise<Method> {
  if (method === 'lesk') return leskMethod(dictionary, { ...SHIPPED_LESK, ...lesk })
  if (method === 'network') return (await import('../evidence/network/method.ts')).networkMethod(dictionary)
  const { contextMethod, readCalibration } = await import('../evidence/context/context.ts')
  return contextMethod(dictionary, await contextModel(), readCalibration(MODEL_FOLDER))
}
