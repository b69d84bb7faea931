/** Sets the app's time for the novel beside what its libraries, and MelBERT's way of working, take on the same cores. */
import { execFile } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { promisify } from 'node:util'
import { analyze } from './command-line.ts'
import type { Text } from './texts.ts'
import { inSeconds, type Figures } from './timing.ts'

/** The work is shared evenly among processes that run at once, and their mean time is taken. */
async function bare(what: string, { file }: Text, cores = availableParallelism()): Promise<number> {
  const run = (share: number): Promise<{ stdout: string }> =>
    promisify(execFile)(process.execPath, [
      '--import',
      'tsx',
      'bench/bare.ts',
      what,
      file,
      String(share),
      String(cores),
    ])
  const shares = await Promise.all(Array.from({ length: cores }, (_, share) => run(share)))
  return shares.reduce((sum, { stdout }) => sum + Number(stdout), 0) / cores
}

export async function baselineFigures(novel: Text, ours: number): Promise<Figures> {
  const against = (seconds: number): string =>
    `${inSeconds(seconds)}; the app takes ${(ours / seconds).toFixed(2)} times as long`
  const libraries = (await bare('encoder', novel)) + (await bare('paragraphs', novel))
  const melbert = await bare('melbert', novel)
  return {
    'The bare encoder and compromise (target 1.3)': against(libraries),
    '`compromise/two` on one core, given the whole text (target 10)': against(
      await bare('document', novel, 1),
    ),
    'The same, given a paragraph at a time': against(await bare('paragraphs', novel, 1)),
    'MelBERT’s way, scaled from a sample (target 100, and never under 60)': `${inSeconds(melbert)}; the app is ${Math.round(melbert / ours)} times as fast`,
  }
}

export async function scalingFigures(tenth: Text, novel: Text): Promise<Figures> {
  const [part, alone, whole] = [
    await analyze(tenth),
    await analyze(tenth, '--threads', '1'),
    await analyze(novel),
  ]
  const longer = novel.book.text.length / tenth.book.text.length
  return {
    [`\`analyze\` on ${longer.toFixed(1)} times the text (target 11 for 10)`]: `${(whole.seconds / part.seconds).toFixed(1)} times as long`,
    [`\`analyze\` on a tenth of the novel: one core; ${availableParallelism()}`]: `${inSeconds(alone.seconds)}; ${inSeconds(part.seconds)}`,
  }
}
