import { bestOf, chancesOf, NAT, scoreOf, type Evidence, type Reading } from './evidence.ts'

export const ORDERS = ['left to right', 'best guess first'] as const
export type Order = (typeof ORDERS)[number]

/** Which reading a passage is given: each word looked at once, the one that an order reaches, or the best of all. */
export const SETTLINGS = ['none', ...ORDERS, 'search'] as const
export type SettlingName = (typeof SETTLINGS)[number]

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

/** Each sense's score before any word is fixed, when every word offers all its senses. */
export function unsettledScores(evidence: Evidence): Float64Array {
  return offering(evidence).scores
}

/** A word not yet fixed offers all its senses, each weighted by its fit. Once fixed, it offers that sense alone. */
function offering(evidence: Evidence): { scores: Float64Array; fix: (word: number, sense: number) => void } {
  const { senses, fits, links } = evidence
  const scores = Float64Array.from(fits)
  function offer(sense: number, share: number): void {
    const row = sense * fits.length
    for (let each = 0; each < fits.length; each++) scores[each] += share * links[row + each]
  }
  const shares = senses.map((own) => chancesOf(own.map((sense) => fits[sense] / NAT)))
  senses.forEach((own, word) => own.forEach((sense, index) => offer(sense, shares[word][index])))
  return {
    scores,
    fix: (word, sense) =>
      senses[word].forEach((each, index) => offer(each, Number(each === sense) - shares[word][index])),
  }
}

function fixEachWord(evidence: Evidence, order: Order): { word: number; sense: number }[] {
  const { senses } = evidence
  const { scores, fix } = offering(evidence)

  function lead(word: number): number {
    let first = -Infinity
    let second = -Infinity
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
    fix(word, sense)
    return { word, sense }
  })
}
