// @ts-check
/** Installs and builds whatever a checkout lacks to run the app, the command line and the tests. */
import { INSTALLED, make, makeResources } from './make.js'

const SOURCES = ['src-core', 'src-main', 'src-renderer', 'src-cli', 'electron.config.ts', 'package.json']

makeResources()
make('out/built', [INSTALLED, ...SOURCES], 'electron-vite build --config electron.config.ts --logLevel warn')
