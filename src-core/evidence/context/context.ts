import { explainFigure, findFigures } from '../../candidates/figures.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { Links } from '../links.ts'
import type { Method } from '../method.ts'
import { Overlap } from '../overlap.ts'
import { chanceOf, type Calibration } from './calibration.ts'
import { Fitter } from './fits.ts'
import { readModelFile } from './model-files.ts'
import type { Model } from './model.ts'

/** Nats for a whole overlap. Up to 7 it costs under 0.3 points on common senses, and finds more rare ones and puns. */
const LINK_WEIGHT = 5

/** Senses whose vectors are closer than this are shades of one meaning. Chosen on puns. */
const LIKE_COSINE = 0.55

export function readCalibration(folder: string): Calibration {
  return JSON.parse(readModelFile(folder, 'calibration.json').toString()) as Calibration
}

/** A trained encoder reads the passage once, and gives each sense its fit and each word its chance of a figure. */
export function contextMethod(
  dictionary: Dictionary,
  model: Model,
  calibration: Calibration,
  linkWeight = LINK_WEIGHT,
): Method {
  const overlap = new Overlap(dictionary)
  const links = new Links(overlap, linkWeight)
  const senses = model.sensesOf(dictionary)
  const unlike: Method['unlike'] = (a, b) => senses.cosine(a.synset, b.synset) < LIKE_COSINE
  return {
    links,
    overlap,
    unlike,
    async weigh(passages) {
      await senses.learn(passages)
      return (await model.encode(passages)).map((encoded, index) => {
        const fitter = new Fitter(senses, passages[index], encoded.queries)
        const read = { dictionary, model, senses, calibration, links, unlike, encoded, fitter }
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
