import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Scholar } from '../test/app/scholar.ts'

/** Runs the real app on an empty library, which is thrown away afterwards. */
export async function inApp(work: (scholar: Scholar) => Promise<void>): Promise<void> {
  const scholar = new Scholar(mkdtempSync(join(tmpdir(), 'twofold-')))
  await scholar.launch()
  await work(scholar).finally(() => scholar.quit())
  rmSync(scholar.folder, { recursive: true })
}

export async function secondsFor(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now()
  await work()
  return `${((performance.now() - start) / 1000).toFixed(1)} s`
}

export function report(what: string, figure: string): void {
  console.log(`| ${what} | ${figure} |`)
}

/** The slowest of the fastest 95 in 100. */
export function percentile(milliseconds: readonly number[]): string {
  return `${Math.round(milliseconds.toSorted((a, b) => a - b)[Math.ceil(0.95 * milliseconds.length) - 1])} ms`
}
