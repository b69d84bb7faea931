import { explainFigure, findFigures } from '../../candidates/figures.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { WORDNET_NAME } from '../../dictionary/wordnet.ts'
import { Links } from '../links.ts'
import type { Method } from '../method.ts'
import { Overlap } from '../overlap.ts'
import { chanceOf, type Calibration } from './calibration.ts'
import { Fitter } from './fits.ts'
import { readModelFile } from './model-files.ts'
import type { Model } from './model.ts'
import { rivalryBy } from './rivalry.ts'

/** Nats for a whole overlap. Up to 7 it costs under 0.3 points on common senses, and finds more rare ones and puns. */
const LINK_WEIGHT = 5

/** The encoder has never met another dictionary's senses, so there the words of definitions count for more. */
const OTHER_LINK_WEIGHT = 10

export function readCalibration(folder: string): Calibration {
  return JSON.parse(readModelFile(folder, 'calibration.json').toString()) as Calibration
}

/** A trained encoder reads the passage once, and gives each sense its fit and each word its chance of a figure. */
export function contextMethod(
  dictionary: Dictionary,
  model: Model,
  calibration: Calibration,
  linkWeight = dictionary.name === WORDNET_NAME ? LINK_WEIGHT : OTHER_LINK_WEIGHT,
): Method {
  const overlap = new Overlap(dictionary)
  const links = new Links(overlap, linkWeight)
  const senses = model.sensesOf(dictionary)
  return {
    links,
    overlap,
    rivalry: rivalryBy(senses),
    async weigh(passages) {
      await senses.learn(passages)
      return (await model.encode(passages)).map((encoded, index) => {
        const fitter = new Fitter(senses, model.uses, passages[index], encoded.queries)
        const read = { dictionary, model, senses, calibration, links, encoded, fitter }
        return {
          fits: fitter.ordinary,
          metaphor: encoded.metaphor.map((logOdds) => chanceOf(logOdds + calibration.metaphorShift)),
          candidates: (ordinary, pins) => findFigures({ ...read, ordinary, pins }),
          figure: (ordinary, pins, pivots) => explainFigure({ ...read, ordinary, pins }, pivots),
        }
      })
    },
  }
}
