import type { Sense } from '../../dictionary/dictionary.ts'

/** How often the figures that the model learnt from picture a sense, and how often they mean it. */
export type Use = readonly [pictured: number, meant: number]
export type Uses = ReadonlyMap<string, Use>

export function useOf(uses: Uses, sense: Sense): Use {
  return uses.get(sense.lender ?? sense.key) ?? [0, 0]
}

/** Added to each count, so that a sense which no figure has pictured yet still may be. */
const SMOOTHING = 0.2

/** For each of a pivot's senses, what the model knows of its use in figures. Training reads the same numbers. */
export function useTraitsOf(senses: readonly Sense[], uses: readonly Use[]): number[][] {
  const mostOf = (some: readonly Use[]): number => Math.max(...some.map(([pictured]) => pictured))
  const share = (pictured: number, most: number): number =>
    Math.log((pictured + SMOOTHING) / (most + SMOOTHING))
  const most = mostOf(uses)
  return uses.map(([pictured, meant], index) => [
    share(pictured, most),
    share(pictured, mostOf(uses.filter((_, other) => senses[other].pos === senses[index].pos))),
    Math.log1p(meant),
    Math.log1p(most),
  ])
}
