/**
 * Runs a command with an Electron to hand and a display to show it on. The command `electron` is the app's
 * own; any other finds the binary in `TWOFOLD_ELECTRON`.
 */
import { execSync, spawnSync } from 'node:child_process'
import { electronPath } from './electron-path.ts'

const DEBIAN_PACKAGES = 'xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1 fonts-dejavu-core'

const linux = process.platform === 'linux'
const root = process.getuid?.() === 0
const succeeds = (command: string): boolean => spawnSync(command, { shell: true }).status === 0

const headless = linux && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
if (headless && !succeeds(`dpkg -s ${DEBIAN_PACKAGES}`) && root && succeeds('apt-get --version')) {
  execSync(`apt-get update -qq && apt-get install -qq --no-install-recommends ${DEBIAN_PACKAGES}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })
}
if (headless && !succeeds('command -v xvfb-run'))
  throw new Error(`There is no display. Install ${DEBIAN_PACKAGES}.`)
if (headless) console.error('There is no display, so a virtual one is used.')

const electron = electronPath()
const [name, ...rest] = process.argv.slice(2)
// Chromium will not start its sandbox as root.
const command = name === 'electron' ? [electron, ...(root ? ['--no-sandbox'] : []), ...rest] : [name, ...rest]
const [program, ...values] = headless
  ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...command]
  : command
const { status } = spawnSync(program, values, {
  stdio: 'inherit',
  // On Windows, npm's commands are batch files.
  shell: process.platform === 'win32' && name !== 'electron',
  env: { ...process.env, TWOFOLD_ELECTRON: electron },
})
process.exitCode = status ?? 1
