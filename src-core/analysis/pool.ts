import { availableParallelism, totalmem } from 'node:os'
import { Tinypool } from 'tinypool'
import type { Job, Outcomes } from './jobs.ts'

// A worker's `process.env` is a copy that onnxruntime cannot see, so its telemetry is turned off from this thread.
process.env.ORT_DISABLE_TELEMETRY = '1'

/** A worker holds about 400 MB, and the pool takes at most a third of the machine's memory. */
const MEMORY_FOR_A_WORKER = 3 * 400e6

/** Workers that have had nothing to do for this long give their memory back, all but one. */
const IDLE_MILLISECONDS = 30_000

/** Runs jobs on as many threads as the machine has cores for, starting each when it is first needed. */
export class Pool {
  readonly size = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / MEMORY_FOR_A_WORKER)))
  private readonly threads = new Tinypool({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: this.size,
    idleTimeout: IDLE_MILLISECONDS,
  })

  run<Task extends keyof Outcomes>(job: Job<Task>): Promise<Outcomes[Task]> {
    return this.threads.run(job) as Promise<Outcomes[Task]>
  }

  close(): Promise<void> {
    return this.threads.destroy()
  }
}
