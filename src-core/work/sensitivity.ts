import type { Annotation } from './annotation.ts'

/** The share of the suggestions that each step of the control shows. One step more adds every metaphor-related word. */
const SHARES = [0.01, 0.025, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1]
export const EVERY_WORD = SHARES.length
export const USUAL_SENSITIVITY = 6

/** A poem has few suggestions, and a hundredth of them would be none. */
const FEWEST_PER_STEP = 5

/** How striking a suggestion must be to show at a step of the control. */
export function leastStriking(suggestions: readonly Annotation[], step: number): number {
  const count = Math.max(Math.ceil((SHARES[step] ?? 1) * suggestions.length), FEWEST_PER_STEP * (step + 1))
  return (
    Float64Array.from(suggestions, ({ striking }) => striking)
      .sort()
      .at(-count) ?? 0
  )
}
