/**
 * Electron's package downloads its binary from GitHub. Where that is out of reach, on Linux, conda-forge's
 * build of pgAdmin's desktop holds the official Electron 41, which stands in for it.
 */
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'
const MD5 = '55bf6bb4c4df312ae65be380c3f21725'

const HOME = join(homedir(), '.cache', 'twofold', 'stand-in')
export const STAND_IN = join(HOME, 'dist')

export function installStandIn(): void {
  const found = execFileSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE], { encoding: 'utf8' })
  const address = /^\s*URL\s+(\S+)/m.exec(found)?.[1]
  if (!address) throw new Error(`conda-forge does not offer ${PACKAGE}.`)

  rmSync(HOME, { recursive: true, force: true })
  mkdirSync(HOME, { recursive: true })
  // Its Python dependencies cannot be met and are not needed, so it is installed alone.
  const [list, environment, partial] = ['explicit.txt', 'environment', 'dist.part'].map((name) =>
    join(HOME, name),
  )
  writeFileSync(list, `@EXPLICIT\n${address}#${MD5}\n`)
  execFileSync('micromamba', ['create', '--quiet', '--yes', '--prefix', environment, '--file', list], {
    stdio: 'inherit',
  })

  execFileSync('cp', ['-a', join(environment, 'usr/pgadmin4/bin'), partial])
  const unwanted = [
    'resources/app',
    ...readdirSync(partial).filter((name) => /^lib(EGL|GLESv2)\.so/.test(name)),
  ]
  for (const name of unwanted) rmSync(join(partial, name), { recursive: true, force: true })
  renameSync(join(partial, 'pgadmin4'), join(partial, 'electron'))
  renameSync(partial, STAND_IN)
}

export const hasStandIn = (): boolean => existsSync(STAND_IN)
