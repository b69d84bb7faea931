import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'

const NOBODY = 65534
const root = process.getuid() === 0
const user = root ? { uid: NOBODY, gid: NOBODY } : {}

/** Runs a command as an ordinary user, in a network namespace with no interface that is up. */
const OFFLINE = root
  ? ['unshare', '--net', `--setuid=${NOBODY}`, `--setgid=${NOBODY}`]
  : ['unshare', '--net', '--map-current-user']

const succeeds = ([program, ...values]: string[], options = {}) =>
  spawnSync(program, values, options).status === 0

/** Starts a packaged app as an ordinary user with no network, as far as this machine allows, and opens its window. */
export async function launch(program: string, home: string, env: object) {
  const offline = succeeds([...OFFLINE, 'true'])
  if (!offline)
    console.error('This machine allows no network namespace, so the app is NOT cut off from the network.')
  const [prefix, options] = offline ? [OFFLINE, {}] : [[], user]
  const sandboxed = succeeds([...prefix, 'unshare', '--user', '--map-root-user', 'true'], options)
  if (!sandboxed) console.error('This machine allows no user namespace, so Chromium’s sandbox is off.')

  mkdirSync(home)
  const { DISPLAY, XAUTHORITY, PATH } = process.env
  if (XAUTHORITY) copyFileSync(XAUTHORITY, join(home, '.Xauthority'))
  if (root) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home])

  // The fuses shut the door that Playwright's `_electron` uses, and a port could not be reached from outside.
  const [first, ...rest] = [
    ...prefix,
    program,
    '--remote-debugging-pipe',
    ...(sandboxed ? [] : ['--no-sandbox']),
  ]
  const app = spawn(first, rest, {
    ...options,
    cwd: home,
    env: { DISPLAY, PATH, HOME: home, ...env },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  })
  let printed = ''
  app.stderr.on('data', (chunk) => (printed += chunk))
  const exited = once(app, 'exit')
  const quit = async () => {
    app.kill()
    await exited
  }

  try {
    const [context] = (await chromium.connectOverCDP(transportOf(app))).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    return { page, pid: app.pid, offline, quit }
  } catch (cause) {
    await quit()
    throw new Error(`The app opened no window. It printed:\n${printed}`, { cause })
  }
}

/** Chromium reads descriptor 3 and writes to 4, ending each message with a zero byte. */
function transportOf({ stdio: [, , , input, output] }) {
  const transport = {
    send: (message: object) => void input.write(`${JSON.stringify(message)}\0`),
    close: () => void input.end(),
  }
  let unfinished = ''
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (unfinished + chunk).split('\0')
    unfinished = messages.pop()
    for (const message of messages) transport.onmessage?.(JSON.parse(message))
  })
  for (const pipe of [input, output]) pipe.on('error', () => transport.onclose?.())
  output.on('close', () => transport.onclose?.())
  return transport
}
