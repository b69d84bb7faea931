import type { Candidate } from '../analysis/results.ts'
import { chanceOf } from '../evidence/context/calibration.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'
import { findDoubles } from './doubles.ts'
import { groupPivots } from './grouping.ts'
import type { ReadPassage } from './read-passage.ts'
import { explain, scoreOf, settleAs } from './two-readings.ts'

/** Nats for a sure pivot next door, since a figure's words stand together. Fitted on `figures/dev`. */
const NEIGHBOUR_WEIGHT = 0.9

/** The trained chance picks the pivots and ranks the figures. Settling gives the two readings and their support. */
export async function findFigures(read: ReadPassage): Promise<Candidate[]> {
  const figures = await findLive(read)
  // In a passage with a picture, a word that wavers between two senses belongs to the picture.
  return figures.length > 0 ? figures : findDoubles(read)
}

async function findLive(read: ReadPassage): Promise<Candidate[]> {
  const { model, calibration, encoded, ordinary } = read
  const { words } = ordinary.passage
  const chances = encoded.live.map(([logOdds]) => chanceOf(logOdds))
  const beside = (word: number): number => (chances[word - 1] ?? 0) + (chances[word + 1] ?? 0)
  const likely = [...words.keys()].filter(
    (word) => encoded.live[word][0] + NEIGHBOUR_WEIGHT * beside(word) >= calibration.pivotCut,
  )
  if (likely.length === 0) return []

  const senses = read.fitter.senseVectors(likely)
  const together = await model.pair(encoded, senses, likely)
  const figures = groupPivots(likely, (earlier, later) => inOneCompound(ordinary, earlier, later), together)
  return explainAll(
    read,
    figures.filter((pivots) => scoreOf(read, pivots) >= calibration.listCut),
    senses,
  )
}

export async function explainFigure(read: ReadPassage, pivots: readonly number[]): Promise<Candidate> {
  const [candidate] = await explainAll(read, [pivots], read.fitter.senseVectors(pivots))
  return candidate
}

async function explainAll(
  read: ReadPassage,
  figures: (readonly number[])[],
  senses: Float32Array,
): Promise<Candidate[]> {
  if (figures.length === 0) return []
  const pivots = figures.flat()
  const pictured = settleAs({ ...read, links: read.links.within(figures) }, 'pictured', pivots, (word) =>
    read.fitter.pictured(word, figures.find((figure) => figure.includes(word)) ?? []),
  )
  const meant = settleAs(read, 'meant', pivots, (word) => read.fitter.meant(word, pictured.senseOf(word)))
  const candidates: Candidate[] = []
  for (const figure of figures) candidates.push(await explain(read, figure, senses, { pictured, meant }))
  return candidates
}

function inOneCompound(settled: SettledPassage, earlier: number, later: number): boolean {
  const hyphenated = settled.passage.words.slice(earlier + 1, later + 1).every((word) => word.hyphenated)
  return hyphenated || settled.units.some(({ first, last }) => first <= earlier && later <= last)
}
