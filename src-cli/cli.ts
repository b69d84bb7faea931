import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import { description, version } from '../package.json'
import { addAnalyze } from './analyze.ts'
import { addDictionaries } from './dictionaries.ts'
import { addExplain } from './explain.ts'
import { addMap } from './map.ts'
import { fail } from './output.ts'

// Node's V8 drops the compiled code of short-lived closures at each full collection, and compiles them again with all
// that they call. Inlining only the smallest functions makes an analysis a twelfth faster.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=0')

const program = new Command('twofold').description(description).version(version)
for (const add of [addAnalyze, addExplain, addMap, addDictionaries]) add(program)

// A reader such as `head` may stop listening before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : fail(error),
)
await program.parseAsync().catch(fail)
