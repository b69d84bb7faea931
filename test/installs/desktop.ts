/** The Linux package, unpacked away from the checkout. */
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { STAND_IN } from '../../scripts/stand-in.ts'
import { expectLicences, platformsIn, THIS_PLATFORM } from './contents.ts'
import { launch } from './launch.ts'

/** Either would keep the window from opening, were its fuse not set. */
const IGNORED = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=./absent.js' }

export async function checkDesktop(folder: string, whole: boolean) {
  if (process.platform !== 'linux') throw new Error('The desktop package can be checked on Linux only.')
  execFileSync('npm', ['run', '--silent', 'package'])
  const name = readdirSync('out/package').find((each) => each.endsWith('.tar.gz'))
  const archive = join('out/package', name)
  console.log(`${name} takes ${Math.round(statSync(archive).size / 1e6)} MB.`)
  expect(name.includes('testing-only')).toBe(process.env.TWOFOLD_ELECTRON.startsWith(STAND_IN))

  execFileSync('tar', ['-xzf', archive, '-C', folder])
  const unpacked = join(folder, name.replace('.tar.gz', ''))
  expect(platformsIn(join(unpacked, 'resources/app.asar.unpacked'))).toEqual([THIS_PLATFORM])
  expectLicences(join(unpacked, 'resources/licences'), ['@fontsource-variable/literata', 'svelte', 'docx'])

  const home = join(folder, 'home')
  const { page, pid, offline, quit } = await launch(join(unpacked, 'twofold'), home, IGNORED)
  try {
    expect(readFileSync(`/proc/${pid}/status`, 'utf8')).toMatch(/^Uid:\s+[1-9]/m)
    if (offline) expect(readFileSync(`/proc/${pid}/net/route`, 'utf8').trim()).not.toContain('\n')
    await readMobyDick(page, whole)
  } finally {
    await quit()
  }
  expect(existsSync(join(home, '.cache/Microsoft')), 'whether onnxruntime’s telemetry wrote its files').toBe(
    false,
  )
  checkMenuEntry(unpacked, home)
}

async function readMobyDick(page: Page, whole: boolean) {
  await page.getByRole('button', { name: 'Read Moby Dick' }).click()
  await page
    .locator('.pivot', { hasText: /^November$/ })
    .first()
    .click({ timeout: 90_000 })
  await expect(page.getByLabel('As pictured', { exact: true })).toContainText('the month following October', {
    timeout: 30_000,
  })
  if (whole) await page.getByText('Analysed', { exact: true }).waitFor({ timeout: 1_200_000 })
  await expect(page.getByRole('alert')).toHaveCount(0)
}

function checkMenuEntry(unpacked: string, home: string) {
  execFileSync(join(unpacked, 'add-to-menu.sh'), { env: { PATH: process.env.PATH, HOME: home } })
  const entry = readFileSync(join(home, '.local/share/applications/twofold.desktop'), 'utf8')
  expect(entry).toContain(`Exec="${unpacked}/twofold" %F`)
  expect(entry).toContain('application/epub+zip;')
  expect(existsSync(/^Icon=(.*)/m.exec(entry)[1])).toBe(true)
}
