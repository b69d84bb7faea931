/** A thread of the pool. It opens each method's engine when first asked, and keeps it. */
import { openEngine, type Engine } from './engine.ts'
import type { Job, Outcomes } from './jobs.ts'
import type { MethodName } from './results.ts'

const engines = new Map<MethodName, Engine>()

export default async function work({ task, method, excerpt }: Job): Promise<Outcomes[keyof Outcomes]> {
  const engine = engines.get(method) ?? (await openEngine(method))
  engines.set(method, engine)
  return engine[task](excerpt)
}
