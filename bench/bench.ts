/** Times each feature through the command line and the app, and prints the tables in `docs/speed.md`. */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { printHeadings, printRow } from '../evaluation/markdown.ts'
import { appFigures, startFigures } from './app.ts'
import { baselineFigures, scalingFigures } from './baselines.ts'
import { commandLineFigures, sentenceFigures, websterFigures } from './command-line.ts'
import { copied, sampleTexts } from './texts.ts'
import type { Figures } from './timing.ts'

const PARTS = ['cli', 'app', 'baselines', 'start', 'scaling', 'webster']

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true })
const parts = values.only?.split(',') ?? PARTS
if (!parts.every((part) => PARTS.includes(part)))
  throw new Error(`Usage: npm run bench -- [--only ${PARTS.join()}] [BOOK…]`)

const folder = mkdtempSync(join(tmpdir(), 'twofold-bench-'))
try {
  const { sentence, poem, tenth, novel } = await sampleTexts(folder)
  const texts = [poem, novel]
  for (const path of positionals) texts.push(await copied(folder, path))

  const columns: Figures[] = []
  const others: Figures = {}
  for (const text of texts) {
    console.error(`Timing ${text.book.title}`)
    const column = parts.includes('cli') ? await commandLineFigures(text) : {}
    const needsBaselines = text === novel && parts.includes('baselines')
    if (parts.includes('app') || needsBaselines) {
      const { figures, seconds } = await appFigures(text)
      Object.assign(column, figures)
      if (needsBaselines) Object.assign(others, await baselineFigures(novel, seconds))
    }
    columns.push(column)
  }
  printHeadings('', ...texts.map(({ book }) => book.title))
  for (const name of Object.keys(columns[1])) printRow(name, ...columns.map((column) => column[name] ?? ''))

  if (parts.includes('start'))
    Object.assign(others, await startFigures(folder), await sentenceFigures(sentence))
  if (parts.includes('scaling')) Object.assign(others, await scalingFigures(tenth, novel))
  if (parts.includes('webster')) Object.assign(others, await websterFigures(novel))
  console.log()
  printHeadings('', '')
  for (const [name, figure] of Object.entries(others)) printRow(name, figure)
} finally {
  rmSync(folder, { recursive: true })
}
