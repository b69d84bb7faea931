import { cpSync, mkdtempSync, rmSync, truncateSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { excerptOf } from '../../src-core/analysis/excerpt.ts'
import { MODEL_FOLDER } from '../../src-core/analysis/resources.ts'
import { shiftResults } from '../../src-core/analysis/shift.ts'
import { openModel } from '../../src-core/evidence/context/model.ts'
import { engineFor, read, spanIn, whole } from '../reading.ts'
import { LOOMINGS, paragraph } from '../texts.ts'

const NOVEMBER = paragraph(1, 'Call me Ishmael').match(/Whenever I find.*?as I can\./)[0]

it('finds a figure, with its topic and its fields', async () => {
  const { figure, written } = await read('context', NOVEMBER)
  expect(figure('November')).toMatchObject({ kind: 'metaphor', source: 'weather' })
  expect(figure('November').pivots.map(written)).toEqual(['damp', 'drizzly', 'November'])
  expect(figure('November').pivots[2]).toMatchObject({ pictured: 'november%1:28:00::', meant: null })
  expect(written(figure('November').topic)).toBe('soul')
})

it('finds none in a literal sentence', async () => {
  expect((await read('context', 'It was a damp, drizzly November in New Bedford.')).candidates).toEqual([])
})

it.each([
  ['He hung about the door like a wet dog.', 'dog', 'simile'],
  ['The old house frowned at us.', 'frowned', 'personification'],
])('tells the kind: %s', async (text, pivot, kind) => {
  expect((await read('context', text)).figure(pivot).kind).toBe(kind)
})

it('reads a sense from its sentence', async () => {
  const bank = async (text) => (await read('context', text)).word('bank').sense
  expect(await bank('They moored under the muddy bank of the river.')).toBe('bank%1:17:01::')
  expect(await bank('The bank refused to lend him the money.')).toBe('bank%1:14:00::')
})

it('marks a dead metaphor as metaphor-related without listing it', async () => {
  const { word, candidates } = await read('context', 'I see your point about the kettle.')
  expect(word('point').metaphor).toBeGreaterThan(0.5)
  expect(word('kettle').metaphor).toBeLessThan(0.5)
  expect(candidates).toEqual([])
})

it('gives a passage the same result wherever it stands', async () => {
  const engine = await engineFor('context')
  const text = LOOMINGS
  await engine.analyse(whole(LOOMINGS))
  expect(await engine.analyse(excerptOf(text, [spanIn(text, NOVEMBER)]))).toEqual(
    shiftResults(await engine.analyse(whole(NOVEMBER)), text.indexOf(NOVEMBER)),
  )
})

it('reads to the end of a sentence of 400 words', async () => {
  const { words, figure } = await read(
    'context',
    `${'we rowed past the point and then we rowed back, '.repeat(40)}and my heart was a cold furnace of ashes.`,
  )
  expect(words).toHaveLength(409)
  expect(figure('furnace')).toBeDefined()
})

it('takes words that need more pieces than the encoder holds', async () => {
  expect((await read('context', 'κῆτοςκῆτος ?!;'.repeat(100))).words).toHaveLength(100)
})

it('applies a pin to the reading in which it was made', async () => {
  const pin = { ...spanIn(NOVEMBER, 'damp'), reading: 'pictured', sense: 'damp%1:26:00::' }
  const { word, figure } = await read('context', NOVEMBER, [pin])
  expect(figure('damp').pivots[0].pictured).toBe(pin.sense)
  expect(word('damp').sense).not.toBe(pin.sense)
})

it('explains words that the scholar picks', async () => {
  const text = 'He set the kettle on the stove.'
  const [{ pivots, score }] = await (
    await engineFor('context')
  ).explain(whole(text, [], [spanIn(text, 'kettle')]))
  expect(pivots).toMatchObject([{ lemma: 'kettle', pictured: 'kettle%1:06:00::' }])
  expect(score).toBeLessThan(0.3)
})

describe('a model with a file', () => {
  function copy(without = 'nothing') {
    const folder = mkdtempSync(join(tmpdir(), 'twofold-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    cpSync(MODEL_FOLDER, folder, { recursive: true, filter: (file) => !file.endsWith(without) })
    return folder
  }

  it('missing is refused by name', () =>
    expect(openModel(copy('encoder.onnx'))).rejects.toThrow(/encoder\.onnx is missing/))

  it('damaged is refused by name', async () => {
    const folder = copy()
    truncateSync(join(folder, 'senses.bin'), 132 * 1000)
    await expect(openModel(folder)).rejects.toThrow(/senses\.bin is damaged/)
  })
})
