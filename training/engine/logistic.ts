import { along, type Curve } from '../../src-core/evidence/context/calibration.ts'

const STEPS = 3000
const RATE = 0.3

/** The logistic curve that best tells the right cases from the wrong, by gradient descent. */
export function fitCurve(cases: readonly { inputs: readonly number[]; right: boolean }[]): Curve {
  const curve = [0, ...cases[0].inputs.map(() => 0)]
  for (let step = 0; step < STEPS; step++) {
    const slope = curve.map(() => 0)
    for (const { inputs, right } of cases) {
      const error = along(curve, ...inputs) - Number(right)
      slope.forEach((_, index) => (slope[index] += error * (inputs[index - 1] ?? 1)))
    }
    slope.forEach((each, index) => (curve[index] -= (RATE * each) / cases.length))
  }
  return curve.map((weight) => Number(weight.toFixed(4)))
}
