/** Builds what npm installs: the command line, the library with its types, and their licences. */
import { execSync } from 'node:child_process'
import { build } from 'vite'
import { dependencies } from '../package.json'
import { gatherLicences } from './gather-licences.ts'

/** Like the app's bundle it is flat, and stands two folders below `dictionaries`. */
const ENGINE = 'out/engine'

await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { external: Object.keys(dependencies), noExternal: true },
  build: {
    ssr: true,
    outDir: ENGINE,
    target: 'node26',
    license: { fileName: 'bundled.json' },
    rollupOptions: {
      input: { index: 'src-core/index.ts', worker: 'src-core/analysis/worker.ts', cli: 'src-cli/cli.ts' },
      output: {
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ fileName }) => (fileName === 'cli.js' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
})
execSync(`tsc --project packaging/tsconfig.types.json --outDir ${ENGINE}/types`, { stdio: 'inherit' })
gatherLicences('out/licences', [ENGINE])
