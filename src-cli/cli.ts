import { mkdir, stat } from 'node:fs/promises'
import { dirname, join, parse, resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import writeFileAtomic from 'write-file-atomic'
import { description, version } from '../package.json'
import { excerptOf } from '../src-core/analysis/excerpt.ts'
import { analysable, openBook } from '../src-core/analysis/open-book.ts'
import { Pool } from '../src-core/analysis/pool.ts'
import { DEFAULT_METHOD, METHODS, type MethodName } from '../src-core/analysis/results.ts'
import { isAnalysed } from '../src-core/books/book.ts'
import { bookFromText } from '../src-core/books/read-book.ts'
import { causeOf, Refusal } from '../src-core/refusal.ts'
import { analyseBook } from './analyze.ts'
import { printAnalysis, printTable } from './print.ts'
import { progressOf } from './progress.ts'

interface Options {
  readonly method: MethodName
  readonly format: 'text' | 'json'
  readonly out?: string
}

const program = new Command('twofold').description(description).version(version)

function command(name: string, summary: string, out: string): Command {
  return program
    .command(name)
    .description(summary)
    .addOption(new Option('--method <name>', 'the kind of evidence').choices(METHODS).default(DEFAULT_METHOD))
    .addOption(
      new Option('--dictionary <name>', 'where senses come from').choices(['wordnet']).default('wordnet'),
    )
    .addOption(
      new Option('--format <name>', 'for people or for programs').choices(['text', 'json']).default('text'),
    )
    .option('--out <path>', out)
}

command(
  'analyze',
  'find the candidate metaphors in books',
  'a file to write to, or a folder for one file a book',
)
  .argument('<file...>', 'plain text, Markdown, HTML, EPUB, DOCX, TEI or PDF')
  .option('--top <count>', 'how many candidates the text format shows', wholeNumber, 20)
  .action(async (files: string[], options: Options & { top: number }) => {
    const targets = await targetsOf(files, options)
    await withPool(async (pool) => {
      for (const [index, file] of files.entries()) {
        try {
          const book = await openBook(file)
          const analysis = await analyseBook(pool, book, options.method, progressOf(book.title))
          await write(
            options.format === 'json'
              ? `${JSON.stringify(analysis)}\n`
              : printAnalysis(analysis, options.top),
            targets[index],
          )
        } catch (error) {
          fail(error)
        }
      }
    })
  })

command('explain', 'print Lesk’s table for a few words or a sentence', 'a file to write to')
  .argument('<text>')
  .action((written: string, { method, format, out }: Options) =>
    withPool(async (pool) => {
      const { text, paragraphs } = analysable(bookFromText('Text', written))
      const passages = await pool.run({
        task: 'inspect',
        method,
        excerpt: excerptOf(text, paragraphs.filter(isAnalysed)),
      })
      await write(
        format === 'json' ? `${JSON.stringify({ text, passages })}\n` : printTable(text, passages),
        out,
      )
    }),
  )

// A reader such as `head` may stop listening before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : fail(error),
)
await program.parseAsync().catch(fail)

function fail(error: unknown): void {
  console.error(`twofold: ${causeOf(error)}`)
  process.exitCode = 1
}

function wholeNumber(written: string): number {
  if (!/^\d+$/.test(written)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(written)
}

async function withPool(work: (pool: Pool) => Promise<void>): Promise<void> {
  const pool = new Pool()
  await work(pool).finally(() => pool.close())
}

/** Where each book's result goes. It is settled before any work, so that none is lost to a clash. */
async function targetsOf(
  files: readonly string[],
  { out, format }: Options,
): Promise<(string | undefined)[]> {
  if (out === undefined) return []
  const isFolder =
    files.length > 1 || /[/\\]$/.test(out) || (await stat(out).catch(() => null))?.isDirectory()
  const ending = format === 'json' ? 'json' : 'candidates.txt'
  const targets = files.map((file) => resolve(isFolder ? join(out, `${parse(file).name}.${ending}`) : out))
  const paths = [...new Set(files.map((file) => resolve(file))), ...targets]
  const clash = paths.find((path, index) => paths.indexOf(path) !== index)
  if (clash)
    throw new Refusal(`${clash} would be overwritten, as it is an input or the result of two of them.`)
  return targets
}

async function write(output: string, path: string | undefined): Promise<void> {
  if (path === undefined) return void process.stdout.write(output)
  await mkdir(dirname(path), { recursive: true })
  await writeFileAtomic(path, output)
}
