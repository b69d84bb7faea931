/** Answers the two papers' questions, and prints the tables in `docs/papers.md`. Names given print those tables alone. */
import { parseArgs } from 'node:util'
import { printExamples } from './examples.ts'
import { printHomographs } from './homographs.ts'
import { printMappings } from './mappings.ts'
import { printLeskOptions, printNetworks } from './options.ts'

const TABLES: Record<string, (data: string) => Promise<void>> = {
  examples: printExamples,
  lesk: printLeskOptions,
  network: printNetworks,
  mapping: printMappings,
  homographs: printHomographs,
}

const { values, positionals } = parseArgs({ options: { data: { type: 'string' } }, allowPositionals: true })
const names = positionals.length > 0 ? positionals : Object.keys(TABLES)
if (!values.data || !names.every((name) => name in TABLES))
  throw new Error(`Usage: npm run eval:papers -- --data DIR [${Object.keys(TABLES).join('] [')}]`)
for (const name of names) {
  await TABLES[name](values.data)
  console.log()
}
