import { explainFigure, findFigures } from '../../candidates/figures.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { Links } from '../links.ts'
import type { Method } from '../method.ts'
import { Overlap } from '../overlap.ts'
import { chanceOf, type Calibration } from './calibration.ts'
import { Fitter } from './fits.ts'
import { readModelFile } from './model-files.ts'
import { openModel, type Model } from './model.ts'

/** Nats for a whole overlap. Up to 7 it costs under 0.3 points on common senses, and finds more rare ones and puns. */
const LINK_WEIGHT = 5

/** Senses whose vectors are closer than this are shades of one meaning. Chosen on puns. */
const LIKE_COSINE = 0.55

export function readCalibration(folder: string): Calibration {
  return JSON.parse(readModelFile(folder, 'calibration.json').toString()) as Calibration
}

export async function openContextMethod(dictionary: Dictionary, folder: string): Promise<Method> {
  return contextMethod(dictionary, await openModel(folder), readCalibration(folder))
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
  const unlike: Method['unlike'] = (a, b) => model.senses.cosine(a.synset, b.synset) < LIKE_COSINE
  return {
    links,
    overlap,
    unlike,
    async weigh(passage) {
      const encoded = await model.encode(passage)
      const fitter = new Fitter(dictionary, model.senses, passage, encoded.queries)
      const read = { dictionary, model, calibration, links, unlike, encoded, fitter }
      return {
        fits: fitter.ordinary,
        metaphor: encoded.metaphor.map((logOdds) => chanceOf(logOdds + calibration.metaphorShift)),
        candidates: (ordinary, pins) => findFigures({ ...read, ordinary, pins }),
        figure: (ordinary, pins, pivots) => explainFigure({ ...read, ordinary, pins }, pivots),
      }
    },
  }
}
