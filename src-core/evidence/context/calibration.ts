/** A logistic curve: its bias, then a weight for each input. */
export type Curve = readonly number[]

/** What turns the model's outputs into decisions and honest chances. Training fits it on the choosing splits. */
export interface Calibration {
  /** The log odds of a live figure from which a word is a pivot. */
  readonly pivotCut: number
  /** The score from which a candidate is listed. */
  readonly listCut: number
  /** Added to the log odds of a metaphor-related word, so that the best cut lies at a chance of 0.5. */
  readonly metaphorShift: number
  /** From a figure's signs to the chance that it is one. */
  readonly score: Curve
  /** From the log odds of a best guess, and whether it is a listed meant sense, to the chance that it is right. */
  readonly confidence: Record<'kind' | 'topic' | 'source' | 'target' | 'pictured' | 'meant', Curve>
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

/** Held within a thousand to one, so that certainty stays finite. */
export function logOddsOf(chance: number): number {
  const held = Math.min(0.999, Math.max(0.001, chance))
  return Math.log(held / (1 - held))
}

export function along([bias, ...weights]: Curve, ...inputs: number[]): number {
  return chanceOf(weights.reduce((sum, weight, index) => sum + weight * inputs[index], bias))
}
