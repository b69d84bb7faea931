import type { Engine } from '../src-core/analysis/engine.ts'
import { excerptOf, type Excerpt } from '../src-core/analysis/excerpt.ts'
import type { Results } from '../src-core/analysis/results.ts'
import type { Encoded, Model } from '../src-core/evidence/context/model.ts'
import type { Passage } from '../src-core/words/words.ts'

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
    async encode(passages) {
      const textOf = ({ text, start, end }: Passage): string => text.slice(start, end)
      const unknown = passages.filter((passage) => !known.has(textOf(passage)))
      for (const [index, encoded] of (await model.encode(unknown)).entries())
        known.set(textOf(unknown[index]), encoded)
      return passages.flatMap((passage) => known.get(textOf(passage)) ?? [])
    },
  }
}
