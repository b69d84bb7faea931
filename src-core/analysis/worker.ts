/** A thread of the pool. It opens an engine or a mapper when first asked, and keeps the last few. */
import type { Mapper } from '../mapping/mapper.ts'
import { chosenDictionary } from './dictionaries.ts'
import type { Engine } from './engine.ts'
import type { Job, Outcomes } from './jobs.ts'
import { openEngine } from './open-engine.ts'

/** Enough for a book that is being analysed, one that is being read, and a trial of options. */
const MOST_KEPT = 3

function keeper<Kept>(): (key: unknown, open: () => Promise<Kept>) => Promise<Kept> {
  const kept = new Map<string, Kept>()
  return async (key, open) => {
    const name = JSON.stringify(key)
    const item = kept.get(name) ?? (await open())
    kept.delete(name)
    kept.set(name, item)
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old)
    return item
  }
}

const engine = keeper<Engine>()
const mapper = keeper<Mapper>()

const digestOf = async (dictionary?: string): Promise<unknown> =>
  (await chosenDictionary({ dictionary })).digest

export default async function work(job: Job): Promise<Outcomes[keyof Outcomes]> {
  if (job.task === 'measure') return (await chosenDictionary(job.settings)).size
  if (job.task === 'map') {
    const { settings } = job
    const key = [settings, await digestOf(settings.from), await digestOf(settings.to)]
    const opened = await mapper(key, async () => (await import('./open-mapper.ts')).openMapper(settings))
    return opened.map(job.headwords)
  }
  const { task, settings, excerpt } = job
  const opened = await engine([settings, await digestOf(settings.dictionary)], () => openEngine(settings))
  return opened[task](excerpt)
}
