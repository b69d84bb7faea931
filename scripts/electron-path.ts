import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { hasStandIn, installStandIn, STAND_IN } from './stand-in.ts'

/** Electron's binary, downloaded if need be, or failing that the stand-in's. */
export function electronPath(): string {
  if (!hasStandIn() || process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    try {
      return createRequire(import.meta.url)('electron') as string
    } catch (error) {
      if (process.platform !== 'linux' || spawnSync('micromamba', ['--version']).status !== 0) throw error
      console.error(
        'Electron could not be downloaded, so the one in conda-forge’s pgadmin4-desktop stands in.',
      )
      installStandIn()
    }
  }
  return join(STAND_IN, 'electron')
}
