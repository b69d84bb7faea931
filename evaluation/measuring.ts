import type { Engine } from '../src-core/analysis/engine.ts'
import { excerptOf, type Excerpt } from '../src-core/analysis/excerpt.ts'
import type { Results } from '../src-core/analysis/results.ts'
import type { Encoded, Model } from '../src-core/evidence/context/model.ts'

/** Figures by name. NaN stands for one that there was nothing to measure by. */
export type Measures = Record<string, number>

export const share = (hits: readonly boolean[]): number => hits.filter(Boolean).length / hits.length
export const f1 = (right: number, given: number, labelled: number): number => (2 * right) / (given + labelled)

export const wholeOf = (text: string): Excerpt => excerptOf(text, [{ start: 0, end: text.length }])

/** Each item beside what the engine makes of its raw text. */
export async function analysed<Item extends { text: string }>(
  engine: Engine,
  items: readonly Item[],
): Promise<(Item & Results)[]> {
  const results = []
  for (const item of items) results.push({ ...item, ...(await engine.analyse(wholeOf(item.text))) })
  return results
}

/** The same model, encoding each passage only once however many settings it is tried under. */
export function remembering(model: Model): Model {
  const known = new Map<string, Encoded>()
  return {
    ...model,
    async encode(passage) {
      const text = passage.text.slice(passage.start, passage.end)
      const encoded = known.get(text) ?? (await model.encode(passage))
      known.set(text, encoded)
      return encoded
    },
  }
}
