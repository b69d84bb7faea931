// @ts-check
/** Builds the command line and the library. npm runs it to make a tarball, and to install from a git URL. */
import { INSTALLED, make, makeResources } from './make.js'

const SOURCES = ['src-core', 'src-cli', 'packaging', 'dictionaries', 'package.json']

makeResources()
make('out/prepared', [INSTALLED, ...SOURCES], 'tsx packaging/build-engine.ts')
