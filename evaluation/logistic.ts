import { along, type Curve } from '../src-core/evidence/context/calibration.ts'

const STEPS = 12

/** A slight pull towards zero, which keeps a weight finite where the cases leave it free. */
const RIDGE = 0.05

/** The logistic curve that best tells the right cases from the wrong, by Newton's method. */
export function fitCurve(cases: readonly { inputs: readonly number[]; right: boolean }[]): Curve {
  let curve = [0, ...cases[0].inputs.map(() => 0)]
  for (let step = 0; step < STEPS; step++) {
    // Each row is one of the curvature's, followed by the slope.
    const rows = curve.map((weight, a) => [...curve.map((_, b) => (a === b ? RIDGE : 0)), RIDGE * weight])
    for (const { inputs, right } of cases) {
      const chance = along(curve, ...inputs)
      const all = [1, ...inputs]
      const terms = [...all.map((input) => input * chance * (1 - chance)), chance - Number(right)]
      all.forEach((input, a) => terms.forEach((term, b) => (rows[a][b] += input * term)))
    }
    const move = solved(rows)
    curve = curve.map((weight, index) => weight - move[index])
  }
  return curve.map((weight) => Number(weight.toFixed(4)))
}

/** Gauss–Jordan elimination. The curvature is positive definite, so no row needs swapping. */
function solved(rows: number[][]): number[] {
  for (const pivot of rows.keys()) {
    const scaled = rows[pivot].map((value) => value / rows[pivot][pivot])
    rows = rows.map((row, index) =>
      index === pivot ? scaled : row.map((value, at) => value - row[pivot] * scaled[at]),
    )
  }
  return rows.map((row) => row[rows.length])
}
