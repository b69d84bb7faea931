/** The options that commands share. */
import { InvalidArgumentError, Option, type Command } from 'commander'
import { Pool } from '../src-core/analysis/pool.ts'
import { DEFAULT_METHOD, METHODS, WORDNET, type Settings } from '../src-core/analysis/settings.ts'
import {
  LESK_SWITCHES,
  SHIPPED_LESK,
  type LeskOptions,
  type LeskSwitch,
} from '../src-core/evidence/lesk-options.ts'
import { Refusal } from '../src-core/refusal.ts'
import { SETTLINGS } from '../src-core/settling/settle.ts'

export interface SettingsOptions extends Partial<LeskOptions>, Pick<Settings, 'method' | 'dictionary'> {
  readonly withWordnet?: boolean
  readonly settling?: string
}

const SWITCHES = Object.keys(LESK_SWITCHES) as LeskSwitch[]
const hyphenated = (name: string): string => name.replaceAll(' ', '-')

export function wholeNumber(least: number): (written: string) => number {
  return (written) => {
    if (/^\d+$/.test(written) && Number(written) >= least) return Number(written)
    throw new InvalidArgumentError(`It must be a whole number, from ${least}.`)
  }
}

export function withOutput(command: Command, out = 'a file to write to'): Command {
  return command
    .addOption(
      new Option('--format <name>', 'for people or for programs').choices(['text', 'json']).default('text'),
    )
    .option('--out <path>', out)
}

export const THREADS = new Option('--threads <count>', 'how many cores to use (default: all)').argParser(
  wholeNumber(1),
)

export function withSettings(command: Command): Command {
  const leskOption = (flags: string, help: string): Option =>
    new Option(flags, help)
      .implies({ method: 'lesk' })
      .helpGroup('Lesk’s options, which imply --method lesk:')
  command
    .addOption(new Option('--method <name>', 'the kind of evidence').choices(METHODS).default(DEFAULT_METHOD))
    .option(
      '--dictionary <name or file>',
      'wordnet, webster, gcide.dict.dz, or a CSV or TSV glossary',
      WORDNET,
    )
    .option('--with-wordnet', 'let WordNet’s senses compete with that dictionary’s')
    .addOption(
      new Option('--settling <name>', 'which reading a passage is given (default: search)').choices(
        SETTLINGS.map(hyphenated),
      ),
    )
    .addOption(
      leskOption(
        '--window <words>',
        `content words on each side, or "sentence" (default: ${SHIPPED_LESK.window})`,
      ).argParser((written) => (written === 'sentence' ? written : wholeNumber(1)(written))),
    )
  for (const name of SWITCHES) {
    command.addOption(
      leskOption(
        `--${name}`,
        `${LESK_SWITCHES[name].toLowerCase()} (default: ${SHIPPED_LESK[name] ? 'on' : 'off'}; --no-${name} turns it off)`,
      ),
    )
    command.addOption(leskOption(`--no-${name}`, '').hideHelp())
  }
  return command
}

export function settingsOf(options: SettingsOptions): Settings {
  const { method, dictionary, withWordnet, settling } = options
  const given = (['window', ...SWITCHES] as const).filter((name) => options[name] !== undefined)
  if (given.length > 0 && method !== 'lesk')
    throw new Refusal(`--${given[0]} is an option of --method lesk, not of ${method}.`)
  return {
    method,
    dictionary,
    withWordNet: withWordnet,
    lesk: Object.fromEntries(given.map((name) => [name, options[name]])),
    settling: SETTLINGS.find((name) => hyphenated(name) === settling),
  }
}

export async function withPool(
  threads: number | undefined,
  work: (pool: Pool) => Promise<void>,
): Promise<void> {
  const pool = new Pool(threads)
  await work(pool).finally(() => pool.close())
}
