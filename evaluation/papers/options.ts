import { digestOf } from '../../src-core/analysis/cache.ts'
import { Engine } from '../../src-core/analysis/engine.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import type { Dictionary } from '../../src-core/dictionary/dictionary.ts'
import {
  LESK_SWITCHES,
  PLAIN_OVERLAP,
  SHIPPED_LESK,
  type LeskOptions,
  type LeskSwitch,
} from '../../src-core/evidence/lesk-options.ts'
import { leskMethod } from '../../src-core/evidence/lesk.ts'
import { Links } from '../../src-core/evidence/links.ts'
import type { Method } from '../../src-core/evidence/method.ts'
import { networkMethod } from '../../src-core/evidence/network/method.ts'
import { remembered } from '../../src-core/remembered.ts'
import { SETTLINGS, type SettlingName } from '../../src-core/settling/settle.ts'
import { readWsd } from '../corpora/wsd.ts'
import { printHeadings, printRow } from '../markdown.ts'
import { sensesFromRawText, sensesGivenLemma } from '../senses.ts'
import { NETWORK_VARIANTS } from './network-variants.ts'

/** WordNet lists a word's commonest sense first, and ties go to the first. Shuffled, its order tells nothing. */
const shuffled = remembered((): Dictionary => ({
  ...wordNet(),
  senses: remembered((headword: string) =>
    wordNet()
      .senses(headword)
      .toSorted((a, b) => digestOf(a.key).localeCompare(digestOf(b.key))),
  ),
}))

interface Variant {
  readonly frequency: boolean
  readonly method: (dictionary: Dictionary) => Method
  readonly settling?: SettlingName
  /** Measures one sentence in this many. */
  readonly every?: number
}

async function printVariant(
  data: string,
  name: string,
  { frequency, method, settling, every = 1 }: Variant,
): Promise<void> {
  const dictionary = frequency ? wordNet() : shuffled()
  const engine = new Engine(dictionary, method(dictionary), settling)
  const [choosing, all] = (['semeval2007', 'ALL'] as const).map((set) =>
    readWsd(data, set).filter((_, index) => index % every === 0),
  )
  const scores = [
    every === 1 && (await sensesGivenLemma(engine, choosing)),
    await sensesGivenLemma(engine, all),
    frequency && (await sensesFromRawText(engine, all)),
  ]
  printRow(name, ...scores.map((each) => (each ? (100 * each.all).toFixed(1) : '')))
}

const printScoreHeadings = (first: string): void =>
  printHeadings(first, '`semeval2007`', '`ALL`', '`ALL`, raw text')

export async function printLeskOptions(data: string): Promise<void> {
  const lesk = (options: LeskOptions, settling?: SettlingName): Variant => ({
    frequency: options.frequency,
    method: (dictionary) => leskMethod(dictionary, options),
    settling,
  })
  printScoreHeadings('Overlap')
  await printVariant(data, 'The commonest sense, with no links', {
    frequency: true,
    method: (dictionary) => {
      const method = leskMethod(dictionary)
      return { ...method, links: new Links(method.overlap, 0) }
    },
  })
  for (const [title, base, usual] of [
    ['Plain overlap', PLAIN_OVERLAP, 'none'],
    ['As shipped', SHIPPED_LESK, 'search'],
  ] as const) {
    await printVariant(data, `**${title}**`, lesk(base, usual))
    for (const window of [4, 'sentence'] as const)
      await printVariant(data, `\`--window ${window}\``, lesk({ ...base, window }, usual))
    for (const name of Object.keys(LESK_SWITCHES) as LeskSwitch[])
      await printVariant(
        data,
        `\`--${base[name] ? 'no-' : ''}${name}\``,
        lesk({ ...base, [name]: !base[name] }, usual),
      )
    for (const settling of SETTLINGS.filter((each) => each !== usual))
      await printVariant(data, `\`--settling ${settling.replaceAll(' ', '-')}\``, lesk(base, settling))
  }
}

export async function printNetworks(data: string): Promise<void> {
  printScoreHeadings('Spreading activation')
  for (const [name, options, every] of NETWORK_VARIANTS)
    await printVariant(data, name, {
      frequency: options.frequency,
      method: (dictionary) => networkMethod(dictionary, options),
      every,
    })
}
