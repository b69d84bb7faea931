import { bestOf, chancesOf, linkOf, NAT, scoreOf, type Evidence, type Reading } from './evidence.ts'

export const ORDERS = ['left to right', 'best guess first'] as const
export type Order = (typeof ORDERS)[number]

export interface Settling {
  readonly reading: Reading
  /** Each word as it was fixed, then each change of mind. */
  readonly steps: readonly { word: number; sense: number }[]
}

/** Fixes one word at a time in the given order, then revisits words until none would change. */
export function settle(evidence: Evidence, order: Order): Settling {
  const steps = fixEachWord(evidence, order)
  const reading: number[] = []
  for (const { word, sense } of steps) reading[word] = sense

  // A change raises the reading's score, or keeps it and moves to an earlier sense, so this ends.
  const turns = steps.map((step) => step.word)
  for (let changed = true; changed;) {
    changed = false
    for (const word of turns) {
      const sense = bestOf(evidence.senses[word], (each) => scoreOf(evidence, reading, word, each))
      if (sense === reading[word]) continue
      reading[word] = sense
      steps.push({ word, sense })
      changed = true
    }
  }
  return { reading, steps }
}

function fixEachWord(evidence: Evidence, order: Order): { word: number; sense: number }[] {
  const { senses, fits, neighbours } = evidence
  const scores = Float64Array.from(fits)
  function offer(word: number, sense: number, share: number): void {
    for (const other of neighbours[word]) {
      for (const each of senses[other]) scores[each] += share * linkOf(evidence, sense, each)
    }
  }

  // A word not yet fixed offers all its senses, each weighted by its fit.
  const shares = senses.map((own) => chancesOf(own.map((sense) => fits[sense] / NAT)))
  senses.forEach((own, word) => own.forEach((sense, index) => offer(word, sense, shares[word][index])))

  function lead(word: number): number {
    let [first, second] = [-Infinity, -Infinity]
    for (const sense of senses[word]) {
      second = Math.max(second, Math.min(first, scores[sense]))
      first = Math.max(first, scores[sense])
    }
    return first - second
  }

  const open = senses.map((_, word) => word)
  return senses.map(() => {
    const word = order === 'left to right' ? open[0] : bestOf(open, lead)
    open.splice(open.indexOf(word), 1)
    const sense = bestOf(senses[word], (each) => Math.round(scores[each]))
    senses[word].forEach((each, index) => offer(word, each, Number(each === sense) - shares[word][index]))
    return { word, sense }
  })
}
