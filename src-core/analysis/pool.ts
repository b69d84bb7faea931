import { availableParallelism, totalmem } from 'node:os'
import { Tinypool } from 'tinypool'
import type { Job, Outcomes } from './jobs.ts'
import { inLanes } from './lanes.ts'
import { shareWordNet } from './resources.ts'

// A worker's `process.env` is a copy that onnxruntime cannot see, so its telemetry is turned off from this thread.
process.env.ORT_DISABLE_TELEMETRY = '1'

/** A worker holds about 400 MB, and the pool takes at most a third of the machine's memory. */
const MEMORY_FOR_A_WORKER = 3 * 400e6

/** Workers that have had nothing to do for this long give their memory back, all but one. */
const IDLE_MILLISECONDS = 30_000

/** Runs jobs on as many threads as the machine has cores for, starting each when it is first needed. */
export class Pool {
  private readonly threads: Tinypool

  constructor(
    readonly size = Math.max(
      1,
      Math.min(availableParallelism(), Math.floor(totalmem() / MEMORY_FOR_A_WORKER)),
    ),
  ) {
    shareWordNet()
    this.threads = new Tinypool({
      filename: new URL('worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: this.size,
      resourceLimits: {
        // Given more room than this, V8 lets a heap grow to four times what is alive in it.
        maxOldGenerationSizeMb: 1500,
        // Room for a section's garbage to die young.
        maxYoungGenerationSizeMb: 96,
      },
      idleTimeout: IDLE_MILLISECONDS,
    })
  }

  run<Asked extends Job>(job: Asked): Promise<Outcomes[Asked['task']]> {
    return this.threads.run(job) as Promise<Outcomes[Asked['task']]>
  }

  /** The outcomes of all the jobs, in order. The first failure stops the rest. */
  async runAll<Asked extends Job>(
    jobs: readonly Asked[],
    onProgress?: (share: number) => void,
  ): Promise<Outcomes[Asked['task']][]> {
    const outcomes: Outcomes[Asked['task']][] = []
    const waiting = jobs.keys()
    let done = 0
    await inLanes(
      this.size,
      () => waiting.next().value,
      async (index) => {
        outcomes[index] = await this.run(jobs[index])
        done++
        onProgress?.(done / jobs.length)
      },
    )
    return outcomes
  }

  close(): Promise<void> {
    return this.threads.destroy()
  }
}
