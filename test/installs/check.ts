/**
 * Makes the three installs and uses each as its user would: the Linux package, npm's tarball and a git URL.
 * Each analyses the start of Moby Dick, or with `--whole` all of it. Name some to check those alone.
 */
import { execFileSync } from 'node:child_process'
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { checkDesktop } from './desktop.ts'
import { checkGitUrl, checkTarball } from './npm.ts'

const CHECKS = { desktop: checkDesktop, tarball: checkTarball, git: checkGitUrl }

const { values, positionals } = parseArgs({ options: { whole: { type: 'boolean' } }, allowPositionals: true })
const names = positionals.length > 0 ? positionals : Object.keys(CHECKS)
const unknown = names.find((name) => !(name in CHECKS))
if (unknown) throw new Error(`"${unknown}" is none of the installs: ${Object.keys(CHECKS).join(', ')}.`)
if (names.includes('git') && execFileSync('git', ['status', '--porcelain']).length > 0)
  console.error('The git URL installs the last commit, without the changes made since.')

const scratch = mkdtempSync(join(tmpdir(), 'twofold-installs-'))
// The app is run by another user.
chmodSync(scratch, 0o755)
try {
  for (const name of names) {
    const started = performance.now()
    mkdirSync(join(scratch, name))
    await CHECKS[name](join(scratch, name), values.whole ?? false)
    console.log(`✓ ${name}, in ${Math.round((performance.now() - started) / 1000)} s`)
  }
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
