import type { Job, Outcomes } from '../src-core/analysis/jobs.ts'
import { Refusal } from '../src-core/refusal.ts'
import type { Bridge, NamedBytes } from '../src-main/bridge.ts'
import { remote } from '../src-main/calls.ts'
import type { DesktopRequests } from '../src-main/desktop.ts'
import type { EngineRequests } from '../src-main/engine-process.ts'

export const bridge = (window as unknown as { twofold: Bridge }).twofold
export const desktop = remote<DesktopRequests>((name, values) => bridge.call('desktop', name, values))
export const engine = remote<EngineRequests>((name, values) => bridge.call('engine', name, values))

export function run<Task extends keyof Outcomes>(job: Job<Task>): Promise<Outcomes[Task]> {
  return engine.run(job) as Promise<Outcomes[Task]>
}

/** Asks the scholar for one file. */
export async function chooseFile(name: string, extensions: string[]): Promise<NamedBytes | undefined> {
  const [file] = await desktop.chooseFiles({ name, extensions }, false)
  if (file && 'failure' in file) throw new Refusal(`${file.name}: ${file.failure}`)
  return file
}
