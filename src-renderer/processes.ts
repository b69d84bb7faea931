import type { Outcomes, TextJob } from '../src-core/analysis/jobs.ts'
import { causeOf, Refusal } from '../src-core/refusal.ts'
import type { Bridge, ChosenFile, NamedBytes } from '../src-main/bridge.ts'
import { remote } from '../src-main/calls.ts'
import type { DesktopRequests } from '../src-main/desktop.ts'
import type { EngineRequests } from '../src-main/engine-process.ts'

export const bridge = (window as unknown as { twofold: Bridge }).twofold
export const desktop = remote<DesktopRequests>((name, values) => bridge.call('desktop', name, values))
export const engine = remote<EngineRequests>((name, values) => bridge.call('engine', name, values))

export function run<Asked extends TextJob>(job: Asked): Promise<Outcomes[Asked['task']]> {
  return engine.run(job) as Promise<Outcomes[Asked['task']]>
}

/** Reads one file that the scholar chooses, and names it in any failure. */
export async function fromFile<Result>(
  name: string,
  extensions: string[],
  read: (file: NamedBytes) => Result | Promise<Result>,
): Promise<Result | undefined> {
  const [file] = await desktop.chooseFiles({ name, extensions }, false)
  try {
    return file && (await read(readable(file)))
  } catch (error) {
    throw new Refusal(`${file.name}: ${causeOf(error).replace(`${file.name}: `, '')}`)
  }
}

export function readable(file: ChosenFile): NamedBytes {
  if ('failure' in file) throw new Refusal(file.failure)
  return file
}
