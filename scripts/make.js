// @ts-check
/** Makes what is missing or stale. It runs before any dependency is there, so it is plain JavaScript. */
import { execSync } from 'node:child_process'
import { closeSync, openSync, readdirSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'

export const INSTALLED = 'node_modules/.package-lock.json'

/** @type {(path: string) => number} */
function changedAt(path) {
  const stats = statSync(path)
  const within = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : []
  return Math.max(stats.mtimeMs, ...within)
}

/**
 * Runs `command` unless `target` is newer than all of `sources`. It prints to standard error alone.
 * @type {(target: string, sources: string[], command: string) => void}
 */
export function make(target, sources, command) {
  const made = statSync(target, { throwIfNoEntry: false })
  if (made && sources.every((source) => changedAt(source) <= made.mtimeMs)) return
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] })
  closeSync(openSync(target, 'a'))
  utimesSync(target, new Date(), new Date())
}

/** What the app and the installed command line both need: dependencies, the dictionary and onnxruntime. */
export function makeResources() {
  // A script inherits the flags of the npm command that ran it, such as those of `npm pack --dry-run`.
  make(
    INSTALLED,
    ['package-lock.json'],
    'npm ci --include=dev --ignore-scripts --no-dry-run --no-global --loglevel=error',
  )
  make(
    'dictionaries/wordnet.packed',
    ['src-core/dictionary', 'src-core/words', 'scripts/pack-wordnet.ts'],
    'tsx scripts/pack-wordnet.ts',
  )
  make('out/copied', [INSTALLED, 'packaging/copy-runtime.ts'], 'tsx packaging/copy-runtime.ts')
}
