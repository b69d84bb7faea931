// @ts-check
/** The command line in a checkout: built if stale, and run in the folder where the command was typed. */
import './ready.js'

process.chdir(process.env.INIT_CWD ?? '.')
await import(new URL('../out/main/cli.js', import.meta.url).href)
