/** Measures the shipped model through the real engine, and prints the table in `docs/accuracy.md`. */
import { parseArgs } from 'node:util'
import { Engine } from '../src-core/analysis/engine.ts'
import { contextModel, MODEL_FOLDER, wordNet } from '../src-core/analysis/resources.ts'
import { contextMethod, readCalibration } from '../src-core/evidence/context/context.ts'
import { leskMethod } from '../src-core/evidence/lesk.ts'
import { overlaps } from '../src-core/span.ts'
import { readFigures } from './corpora/figures.ts'
import { readMindMetaphors } from './corpora/mind.ts'
import { readPuns } from './corpora/puns.ts'
import { readVua } from './corpora/vua.ts'
import { readWsd } from './corpora/wsd.ts'
import { figureMeasures } from './figures.ts'
import { printHeadings, printRow } from './markdown.ts'
import { analysed, remembering, share, type Measures } from './measuring.ts'
import { sensesFromRawText, sensesGivenLemma } from './senses.ts'
import { metaphorChances, metaphorF1, punMeasures } from './words.ts'

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values
if (!data) throw new Error('Give the folder of data sets: npm run eval -- --data DIR')

const dictionary = wordNet()
const model = remembering(await contextModel())
const context = (linkWeight?: number): Engine =>
  new Engine(dictionary, contextMethod(dictionary, model, readCalibration(MODEL_FOLDER), linkWeight))

async function measure(name: string, engine: Engine, data: string): Promise<Measures> {
  console.error(`Measuring ${name}`)
  const wsd = readWsd(data, 'ALL')
  const [raw, given] = [await sensesFromRawText(engine, wsd), await sensesGivenLemma(engine, wsd)]
  const mind = await analysed(engine, readMindMetaphors(data))
  return {
    ...figureMeasures(await analysed(engine, readFigures(data, 'dev'))),
    ...punMeasures(await analysed(engine, readPuns(data))),
    vua: 100 * metaphorF1(metaphorChances(await analysed(engine, readVua(data, 'test')))),
    raw: 100 * raw.all,
    given: 100 * given.all,
    rawRare: 100 * raw.rare,
    givenRare: 100 * given.rare,
    mind: share(
      mind.map(({ labels, candidates }) =>
        candidates.some(({ pivots }) =>
          pivots.some((pivot) => labels.some((label) => overlaps(label, pivot))),
        ),
      ),
    ),
  }
}

const columns = [
  await measure('context', context(), data),
  await measure('context without links', context(0), data),
  await measure('lesk', new Engine(dictionary, leskMethod(dictionary)), data),
]

const DEV = '`figures/dev`'
const ROWS: [what: string, on: string, measures: string[], target?: string, published?: string][] = [
  ['Pivots of the listed candidates, F1', DEV, ['pivots'], '0.62'],
  ['Best tenth of candidates that are figures of grade 2 or 3', DEV, ['bestTenth'], '0.90'],
  ['Figures found', DEV, ['found']],
  ['Of figures found: pictured sense; meant sense or carried over', DEV, ['pictured', 'meant'], '0.87; 0.78'],
  [
    'Of figures found: kind; source; target; topic',
    DEV,
    ['kind', 'source', 'target', 'topic'],
    '0.86; 0.70; 0.55; 0.60',
  ],
  [
    'Of those not marked as guesses: listed meant sense; source; target; topic',
    DEV,
    ['meantPlain', 'sourcePlain', 'targetPlain', 'topicPlain'],
    '0.80 each',
  ],
  ['Figures found that are exactly one candidate', DEV, ['whole'], '0.90'],
  ['Right candidates that are exactly one figure', DEV, ['single']],
  ['Candidates scored 0.75 to 0.85 that are figures', DEV, ['calibrated'], '0.80'],
  ['Metaphor-related words, F1', '`vua` test', ['vua'], '78', 'MelBERT 78.5'],
  ['Senses from raw text, F1', '`wsd/ALL`', ['raw'], '72'],
  ['The same, given lemma and part of speech', '`wsd/ALL`', ['given'], '77', 'GlossBERT 76.9'],
  ['Senses that are not the word’s commonest: raw; given', '`wsd/ALL`', ['rawRare', 'givenRare']],
  ['Both senses of a pun, as `sense` and `rival`', '`puns`', ['both'], '0.30'],
  ['Puns found as `double`: precision; recall', '`puns`', ['precision', 'recall']],
  ['Marked figures with a pivot in them', '`mind-metaphors`', ['mind']],
]

const written = (value: number): string => (Number.isNaN(value) ? '–' : value.toFixed(value > 1 ? 1 : 3))
printHeadings('What', 'On', '`context`', 'Target', 'Without links', '`lesk`', 'Published')
for (const [what, on, names, target = '', published = ''] of ROWS) {
  const [ours, ...others] = columns.map((measures) => names.map((name) => written(measures[name])).join('; '))
  printRow(what, on, ours, target, ...others, published)
}
