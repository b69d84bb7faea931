// @ts-check
/** Installs and builds whatever is missing or stale. It runs before any dependency is there, so it is plain JavaScript. */
import { execSync } from 'node:child_process'
import { closeSync, openSync, readdirSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'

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
function make(target, sources, command) {
  const made = statSync(target, { throwIfNoEntry: false })
  if (made && sources.every((source) => changedAt(source) <= made.mtimeMs)) return
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] })
  closeSync(openSync(target, 'a'))
  utimesSync(target, new Date(), new Date())
}

const INSTALLED = 'node_modules/.package-lock.json'
const SOURCES = ['src-core', 'src-main', 'src-renderer', 'src-cli', 'electron.config.ts', 'package.json']

make(INSTALLED, ['package-lock.json'], 'npm ci --include=dev --loglevel=error')
make(
  'dictionaries/wordnet.packed',
  ['src-core/dictionary', 'src-core/words', 'scripts/pack-wordnet.ts'],
  'tsx scripts/pack-wordnet.ts',
)
make('out/built', [INSTALLED, ...SOURCES], 'electron-vite build --config electron.config.ts --logLevel warn')
