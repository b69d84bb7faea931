import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

export function expectLicences(folder: string, packages: string[]) {
  const text = (name: string) => readFileSync(join(folder, name), 'utf8')
  expect(text('wordnet.txt')).toContain('WordNet 3.0 Copyright 2006 by Princeton University')
  expect(text('model-context.md')).toContain('VU Amsterdam Metaphor Corpus')
  for (const [, name] of text('README.md').matchAll(/`([a-z][\w.-]+\.txt)`/g)) expect(text(name)).not.toBe('')
  for (const name of packages) expect(text('packages.txt')).toContain(`${name} `)
}

/** The platforms, such as `linux/x64`, whose onnxruntime stands under `root`. */
export function platformsIn(root: string) {
  return readdirSync(join(root, 'out/bin'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.node'))
    .map((path) => path.split(/[/\\]/).slice(1, 3).join('/'))
    .sort()
}

export const THIS_PLATFORM = `${process.platform}/${process.arch}`
