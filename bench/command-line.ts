/** Times the built command line, from its start to its exit. */
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { installedWebster } from '../src-core/analysis/dictionaries.ts'
import { METHODS } from '../src-core/analysis/settings.ts'
import type { Text } from './texts.ts'
import { inMegabytes, inSeconds, percentile, secondsFor, type Figures } from './timing.ts'

const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads'
if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS))`

/** Its cache is in `folder`, so that what is done once is timed once. */
async function twofold(folder: string, ...values: string[]): Promise<{ seconds: number; bytes: number }> {
  let bytes = 0
  const seconds = await secondsFor(() => {
    const output = execFileSync(
      process.execPath,
      ['--import', REPORT_MEMORY.replace('\n', ';'), 'out/main/cli.js', ...values],
      {
        env: { ...process.env, XDG_CACHE_HOME: folder },
        stdio: ['ignore', 'pipe', 'pipe'],
      },
    )
    bytes = 1024 * Number(output.toString().trim().split('\n').at(-1))
  })
  return { seconds, bytes }
}

export const resultOf = ({ file }: Text): string => `${file}.json`

export function analyze(text: Text, ...options: string[]): ReturnType<typeof twofold> {
  const out = options.length > 0 ? join(text.folder, 'other.json') : resultOf(text)
  return twofold(text.folder, 'analyze', text.file, '--format', 'json', '--out', out, '--again', ...options)
}

export async function commandLineFigures(text: Text): Promise<Figures> {
  const figures: Figures = {}
  for (const method of METHODS) {
    const { seconds, bytes } = await (method === 'context'
      ? analyze(text)
      : analyze(text, '--method', method))
    figures[`\`analyze\`, \`${method}\`: time; peak memory`] = `${inSeconds(seconds)}; ${inMegabytes(bytes)}`
  }
  const skipped = await twofold(
    text.folder,
    'analyze',
    text.file,
    '--format',
    'json',
    '--out',
    resultOf(text),
  )
  return { ...figures, '`analyze`, already done': inSeconds(skipped.seconds) }
}

export async function sentenceFigures(sentence: Text): Promise<Figures> {
  const median = async (run: () => ReturnType<typeof twofold>): Promise<string> =>
    inSeconds(await percentile(0.5, 5, async () => (await run()).seconds))
  return {
    'One sentence: `analyze`; `explain` (target 1.5 s)': [
      await median(() => analyze(sentence)),
      await median(() => twofold(sentence.folder, 'explain', sentence.book.text)),
    ].join('; '),
  }
}

export async function websterFigures(novel: Text): Promise<Figures> {
  if (!installedWebster()) return {}
  const { folder } = novel
  const twice = async (...values: string[]): Promise<string> =>
    [await twofold(folder, ...values), await twofold(folder, ...values)]
      .map(({ seconds }) => inSeconds(seconds))
      .join('; ')
  const underWebster = async (method: string): Promise<string> =>
    inSeconds((await analyze(novel, '--dictionary', 'webster', '--method', method)).seconds)
  return {
    'Opening Webster: the first time; again': await twice('dictionaries'),
    '`map webster wordnet`: the first time (target 600 s); again': await twice(
      'map',
      'webster',
      'wordnet',
      '--format',
      'json',
      '--out',
      join(folder, 'map.json'),
    ),
    'Moby Dick with Webster: `context`; `lesk`': `${await underWebster('context')}; ${await underWebster('lesk')}`,
  }
}
