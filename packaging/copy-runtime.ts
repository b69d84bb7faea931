/**
 * Copies onnxruntime's binaries, for this machine or for every platform, to `out/bin`. Its JavaScript is bundled,
 * and looks for them at `../bin`. So no install depends on its package, whose install script downloads CUDA files.
 */
import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const SOURCE = 'node_modules/onnxruntime-node/bin'
const TARGET = 'out/bin'

/** A second copy of the macOS library, under a name that nothing loads. */
const DUPLICATE = /libonnxruntime\.\d+\.\d+\.\d+\.dylib$/

const part = process.argv.includes('--every-platform') ? '' : join('napi-v6', process.platform, process.arch)

rmSync(TARGET, { recursive: true, force: true })
mkdirSync(TARGET, { recursive: true })
if (existsSync(join(SOURCE, part))) {
  cpSync(join(SOURCE, part), join(TARGET, part), { recursive: true, filter: (path) => !DUPLICATE.test(path) })
} else {
  console.error(
    `onnxruntime has no build for ${process.platform} on ${process.arch}, so only "lesk" and "network" can run.`,
  )
}
