/** The command line and the library, installed by a plain `npm install` into an empty project. */
import { execFileSync } from 'node:child_process'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { version } from '../../package.json'
import { mobyDick } from '../../src-main/sample.ts'
import { LOOMINGS } from '../texts.ts'
import { expectLicences, platformsIn, THIS_PLATFORM } from './contents.ts'

/** A user's own, without the settings and the tools that `npm run` hands down from this checkout. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|ORT_|ONNXRUNTIME_)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
}

function run(cwd: string, [program, ...values]: string[], env = {}) {
  return execFileSync(program, values, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    encoding: 'utf8',
    stdio: 'pipe',
  })
}

export function checkTarball(folder: string, whole: boolean) {
  run('.', ['npm', 'pack', '--pack-destination', folder])
  const tarball = join(folder, `twofold-${version}.tgz`)
  console.log(`The tarball takes ${Math.round(statSync(tarball).size / 1e6)} MB.`)
  const installed = checkInstall(folder, tarball, whole)
  expect(platformsIn(installed)).toEqual(platformsIn('.'))
  expect(platformsIn(installed)).toEqual(expect.arrayContaining(['darwin/arm64', 'linux/x64', 'win32/x64']))
}

export function checkGitUrl(folder: string, whole: boolean) {
  const commit = run('.', ['git', 'rev-parse', 'HEAD']).trim()
  const installed = checkInstall(folder, `git+${pathToFileURL('.')}#${commit}`, whole)
  expect(platformsIn(installed)).toEqual([THIS_PLATFORM])
}

/** Returns the folder that Twofold was installed in. */
function checkInstall(folder: string, source: string, whole: boolean) {
  const [project, logs] = [join(folder, 'project'), join(folder, 'logs')]
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  // The npm that prepares a git dependency logs to the same folder.
  run(project, ['npm', 'install', source], { npm_config_logs_dir: logs })
  const logged = readdirSync(logs).map((name) => readFileSync(join(logs, name), 'utf8'))
  expect(logged, 'a log for each npm that ran').toHaveLength(source.startsWith('git+') ? 2 : 1)
  expect(logged.join('').match(/ info run .*/g), 'the install scripts that ran').toBeNull()

  const installed = join(project, 'node_modules/twofold')
  expect(readdirSync(installed)).toEqual(expect.not.arrayContaining(['src-core', 'src-renderer', 'test']))
  expect(readdirSync(join(installed, 'out')).sort()).toEqual(['bin', 'engine', 'licences'])
  for (const name of ['onnxruntime-node', 'electron', 'svelte'])
    expect(existsSync(join(project, 'node_modules', name)), `whether ${name} is installed`).toBe(false)
  expectLicences(join(installed, 'out/licences'), ['onnxruntime-node', 'compromise'])

  // onnxruntime's telemetry would write its device's id here.
  const home = join(folder, 'home')
  mkdirSync(home)
  const atHome = { HOME: home, XDG_CACHE_HOME: join(home, '.cache') }
  checkCommandLine(project, whole, atHome)
  checkLibrary(project, atHome)
  expect(readdirSync(home), 'what was written in the home folder').toEqual([])
  return installed
}

function checkCommandLine(project: string, whole: boolean, env: object) {
  writeFileSync(join(project, 'Moby.txt'), whole ? mobyDick().text : LOOMINGS)
  const twofold = join(project, 'node_modules/.bin/twofold')
  run(project, [twofold, 'analyze', 'Moby.txt', '--format', 'json', '--out', 'Moby.json'], env)
  const { made, text, candidates } = JSON.parse(readFileSync(join(project, 'Moby.json'), 'utf8'))
  expect(made).toMatchObject({ twofold: version, method: 'context' })
  expect(
    candidates.flatMap(({ pivots }) => pivots.map(({ start, end }) => text.slice(start, end))),
  ).toContain('November')
  console.log(`The command line found ${candidates.length} candidates.`)
}

function checkLibrary(project: string, env: object) {
  copyFileSync('test/installs/consumer.ts', join(project, 'consumer.ts'))
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2025']
  run(project, [resolve('node_modules/.bin/tsc'), ...options, 'consumer.ts'])
  expect(JSON.parse(run(project, [process.execPath, 'consumer.js'], env))).toEqual({
    lemmas: expect.arrayContaining([expect.stringMatching(/^(damp|drizzly|november)$/i)]),
    refused: true,
  })
}
