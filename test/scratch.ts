import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { afterAll, vi } from 'vitest'

export const CLI = resolve('out/main/cli.js')

/** A folder for one test file, which also holds its cache and any Webster, and the command line run in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'twofold-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  vi.stubEnv('XDG_CACHE_HOME', join(folder, 'cache'))
  vi.stubEnv('TWOFOLD_DICTD', folder)
  return {
    folder,
    file(name, content) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), content)
      return join(folder, name)
    },
    twofold: (...values) =>
      spawnSync(process.execPath, [CLI, ...values], { cwd: folder, encoding: 'utf8', maxBuffer: 1e8 }),
  }
}
