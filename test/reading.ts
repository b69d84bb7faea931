import { openEngine } from '../src-core/analysis/open-engine.ts'
import { excerptOf } from '../src-core/analysis/excerpt.ts'

const engines = new Map()

/** `method` is a method's name, or whole settings. */
export function engineFor(method) {
  const key = JSON.stringify(method)
  if (!engines.has(key)) engines.set(key, openEngine(typeof method === 'string' ? { method } : method))
  return engines.get(key)
}

export const whole = (text, pins = [], picked = []) =>
  excerptOf(text, [{ start: 0, end: text.length }], pins, picked)

export function spanIn(text, words) {
  const start = text.indexOf(words)
  if (start < 0) throw new Error(`"${words}" is not in "${text}"`)
  return { start, end: start + words.length }
}

/** A text's results, with ways to find a word or a figure by how it is written. */
export async function read(method, text, pins = []) {
  const results = await (await engineFor(method)).analyse(whole(text, pins))
  const written = ({ start, end }) => text.slice(start, end)
  return {
    ...results,
    written,
    word: (word) => results.words.find((each) => written(each) === word),
    figure: (word) =>
      results.candidates.find(({ pivots }) => pivots.some((pivot) => written(pivot) === word)),
  }
}
