import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Command } from 'commander'
import { analyseBook } from '../src-core/analysis/analyse-book.ts'
import { digestOf } from '../src-core/analysis/cache.ts'
import { bookOfFile, bytesOf } from '../src-core/analysis/open-book.ts'
import type { Pool } from '../src-core/analysis/pool.ts'
import { provenanceOf } from '../src-core/analysis/provenance.ts'
import type { Provenance } from '../src-core/analysis/results.ts'
import type { Settings } from '../src-core/analysis/settings.ts'
import { plural } from '../src-core/plural.ts'
import { planOf, type Planned } from './corpus.ts'
import {
  settingsOf,
  THREADS,
  wholeNumber,
  withOutput,
  withPool,
  withSettings,
  type SettingsOptions,
} from './options.ts'
import { asJson, fail, jsonBytes, refuseToOverwrite, write, type OutputOptions } from './output.ts'
import { printAnalysis, printStamp } from './print-analysis.ts'
import { progressOf } from './progress.ts'

interface Options extends OutputOptions, SettingsOptions {
  readonly top: number
  readonly again?: boolean
}

/** What is the same for every book of one command. */
interface Run {
  readonly options: Options
  readonly settings: Settings
  readonly provenance: Provenance
}

export function addAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .description('find the candidate metaphors in books')
    .argument('<path...>', 'plain text, Markdown, HTML, EPUB, DOCX, TEI or PDF, or folders of them')
    .option('--top <count>', 'how many candidates the text format shows', wholeNumber(0), 20)
    .option('--again', 'analyse a book even if its result is already there')
    .addOption(THREADS)
  withSettings(withOutput(command, 'a file to write to, or a folder for one file a book')).action(analyze)
}

async function analyze(inputs: string[], options: Options): Promise<void> {
  const plan = await planOf(inputs, options)
  refuseToOverwrite(
    [options.dictionary],
    plan.map(({ target }) => target),
  )
  const settings = settingsOf(options)
  const run = { options, settings, provenance: await provenanceOf(settings) }

  const counts = { analysed: 0, 'already done': 0, failed: 0 }
  await withPool(options.threads, async (pool) => {
    for (const [index, planned] of plan.entries()) {
      const label = plan.length > 1 ? `[${index + 1}/${plan.length}] ${planned.file}` : planned.file
      const outcome = await analyzeOne(pool, planned, run, label, index === plan.length - 1).catch(
        (error: unknown) => (fail(error), 'failed' as const),
      )
      counts[outcome]++
      if (plan.length > 1 || outcome === 'already done') console.error(`${label}: ${outcome}`)
    }
  })
  const tally = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`)
  if (plan.length > 1) console.error(`${plural(plan.length, 'book')}: ${tally.join(', ')}.`)
}

async function analyzeOne(
  pool: Pool,
  { file, target }: Planned,
  { options, settings, provenance }: Run,
  label: string,
  isLast: boolean,
): Promise<'analysed' | 'already done'> {
  const { format, top, again } = options
  const bytes = await bytesOf(file)
  // A result ends with what it was made from and by, so one that ends the same way is whole and up to date.
  const stamp = {
    source: { name: basename(file), digest: digestOf(bytes) },
    made: provenance,
  }
  const ending = format === 'json' ? asJson(stamp).slice(1) : printStamp(stamp, top)
  const kept = target && !again ? await readFile(target).catch(() => null) : null
  if (kept?.subarray(-Buffer.byteLength(ending)).toString() === ending) return 'already done'

  const { made, ...analysis } = await analyseBook(
    pool,
    await bookOfFile(file, bytes),
    settings,
    progressOf(label),
  )
  // Writing takes memory, and the threads can give theirs back first.
  if (isLast) await pool.close()
  await write(
    format === 'json' ? jsonBytes({ ...analysis, ...stamp, made }) : printAnalysis(analysis, top) + ending,
    target,
  )
  return 'analysed'
}
