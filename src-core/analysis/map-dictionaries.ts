import { modelId } from '../evidence/context/model-files.ts'
import type { MappingSettings, SenseLink } from '../mapping/links.ts'
import { cached, digestOf } from './cache.ts'
import { chosenDictionary } from './dictionaries.ts'
import type { Pool } from './pool.ts'
import { GLOSS_FOLDER } from './resources.ts'

/** Headwords to a job: about half a second's work. */
const BATCH = 50

/** A mapping of fewer batches is made again sooner than it is worth keeping. */
const KEPT_FROM = 40

/** Every link from one dictionary to another, in the order of headwords. A long mapping is made only once. */
export async function mapDictionaries(
  pool: Pool,
  settings: MappingSettings,
  onProgress?: (share: number) => void,
): Promise<SenseLink[]> {
  const from = await chosenDictionary({ dictionary: settings.from })
  const to = await chosenDictionary({ dictionary: settings.to })
  const theirs = new Set(to.headwords())
  const shared = from.headwords().filter((headword) => theirs.has(headword))
  const jobs = Array.from({ length: Math.ceil(shared.length / BATCH) }, (_, index) => ({
    task: 'map' as const,
    settings,
    headwords: shared.slice(index * BATCH, (index + 1) * BATCH),
  }))
  const map = async (): Promise<SenseLink[]> => (await pool.runAll(jobs, onProgress)).flat()
  if (jobs.length < KEPT_FROM) return map()

  const name = `map-${digestOf(JSON.stringify([from.digest, to.digest, settings.method, modelId(GLOSS_FOLDER)]))}`
  const kept = await cached(name, async () => Buffer.from(JSON.stringify(await map())))
  return JSON.parse(new TextDecoder().decode(kept)) as SenseLink[]
}
