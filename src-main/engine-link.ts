import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, utilityProcess, type UtilityProcess } from 'electron'
import type { Reply } from './calls.ts'

const waiting = new Map<number, (reply: Reply) => void>()
let child: UtilityProcess | undefined
let serial = 0

/** Passes a request to the analysis process, starting it if it is not running. */
export function askEngine(name: string, values: unknown[]): Promise<Reply> {
  return new Promise((resolve) => {
    waiting.set(++serial, resolve)
    child ??= start()
    child.postMessage([serial, name, values])
  })
}

function start(): UtilityProcess {
  const started = utilityProcess.fork(
    fileURLToPath(new URL('engine-process.js', import.meta.url)),
    [join(app.getPath('userData'), 'Added dictionaries')],
    {
      serviceName: 'Twofold analysis',
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    },
  )
  started.on('message', ([answered, reply]: [number, Reply]) => {
    waiting.get(answered)?.(reply)
    waiting.delete(answered)
  })
  started.on('exit', (code) => {
    child = undefined
    for (const resolve of waiting.values())
      resolve({ failure: `The analysis process stopped, with code ${code}. Nothing was lost.` })
    waiting.clear()
  })
  return started
}
