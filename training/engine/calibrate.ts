/**
 * Fits the model's cuts and confidences through the engine, on `figures/dev` and the `vua` choosing split.
 * Arguments: the data folder, and the model's folder.
 */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readFigures } from '../../evaluation/corpora/figures.ts'
import { readVua } from '../../evaluation/corpora/vua.ts'
import { figuresOf, GUESSES, guessesOf, pivotF1, type FoundSentence } from '../../evaluation/figures.ts'
import { analysed, remembering, wholeOf } from '../../evaluation/measuring.ts'
import { metaphorChances, metaphorF1 } from '../../evaluation/words.ts'
import { Engine } from '../../src-core/analysis/engine.ts'
import { glossEncoder, wordNet } from '../../src-core/analysis/resources.ts'
import type { Candidate } from '../../src-core/analysis/results.ts'
import { signsOf } from '../../src-core/candidates/two-readings.ts'
import { chanceOf, logOddsOf, type Calibration } from '../../src-core/evidence/context/calibration.ts'
import { contextMethod } from '../../src-core/evidence/context/context.ts'
import { openModel } from '../../src-core/evidence/context/model.ts'
import { bestOf } from '../../src-core/settling/evidence.ts'
import { overlaps } from '../../src-core/span.ts'
import { fitCurve } from '../../evaluation/logistic.ts'

const [data, folder] = process.argv.slice(2)
const dictionary = wordNet()
const model = remembering(await openModel(folder, glossEncoder))
const dev = readFigures(data, 'dev')

const engineUnder = (calibration: Calibration): Engine =>
  new Engine(dictionary, contextMethod(dictionary, model, calibration))
const steps = (from: number, to: number, step: number): number[] =>
  Array.from({ length: Math.round((to - from) / step) + 1 }, (_, index) =>
    Number((from + index * step).toFixed(2)),
  )
const eachGuess = (
  curveOf: (name: (typeof GUESSES)[number]) => readonly number[],
): Calibration['confidence'] =>
  Object.fromEntries(GUESSES.map((name) => [name, curveOf(name)])) as Calibration['confidence']

/** Leaves every output as the model gives it, and lists every figure. */
const RAW: Calibration = {
  pivotCut: 0,
  listCut: 0,
  metaphorShift: 0,
  score: [0],
  confidence: eachGuess(() => [0, 1]),
}
const raw = engineUnder(RAW)

async function signs(text: string, candidate: Candidate): Promise<number[]> {
  const [passage] = raw.passages(wholeOf(text)).filter((each) => overlaps(each, candidate))
  const pivots = candidate.pivots.map((pivot) => passage.words.findIndex((word) => overlaps(word, pivot)))
  return signsOf((await model.encode([passage]))[0], pivots)
}

/** For one cut on pivots: the curve that scores the figures they make, and the cut on that score with the best F1. */
async function tried(
  pivotCut: number,
): Promise<{ calibration: Calibration; listed: FoundSentence[]; f1: number }> {
  const cases = []
  for (const sentence of await analysed(engineUnder({ ...RAW, pivotCut }), dev)) {
    for (const candidate of sentence.candidates.filter(({ kind }) => kind !== 'double')) {
      cases.push({
        inputs: await signs(sentence.text, candidate),
        right: figuresOf(sentence, candidate).length > 0,
      })
    }
  }
  const scoring = { ...RAW, pivotCut, score: fitCurve(cases) }
  const scored = await analysed(engineUnder(scoring), dev)
  const listedFrom = (cut: number): FoundSentence[] =>
    scored.map((sentence) => ({
      ...sentence,
      candidates: sentence.candidates.filter(({ score }) => score >= cut),
    }))
  const listCut = bestOf(steps(0.2, 0.7, 0.05), (cut) => pivotF1(listedFrom(cut)))
  const listed = listedFrom(listCut)
  console.error(`Pivots from ${pivotCut}, listed from ${listCut}: F1 ${pivotF1(listed).toFixed(4)}`)
  return { calibration: { ...scoring, listCut }, listed, f1: pivotF1(listed) }
}

const trials: Awaited<ReturnType<typeof tried>>[] = []
for (const pivotCut of steps(-0.7, -0.3, 0.1)) trials.push(await tried(pivotCut))
const best = bestOf(trials, ({ f1 }) => f1)
const guesses = guessesOf(best.listed)
const tokens = metaphorChances(await analysed(raw, readVua(data, 'choose')))

const calibration: Calibration = {
  ...best.calibration,
  metaphorShift: bestOf(steps(-1, 2, 0.2), (shift) => metaphorF1(tokens, chanceOf(-shift))),
  confidence: eachGuess((name) =>
    fitCurve(
      guesses[name].map(({ confidence, right, listed = false }) => ({
        inputs: [logOddsOf(confidence), Number(listed)],
        right,
      })),
    ),
  ),
}
writeFileSync(join(folder, 'calibration.json'), `${JSON.stringify(calibration)}\n`)
