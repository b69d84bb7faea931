/**
 * All that settling knows of a passage: how well each sense fits its place, and a symmetric link between
 * senses of two words. Senses are numbered through the whole passage, each word's in the dictionary's order.
 *
 * Scores are whole numbers, so a sum is the same in any order and a tie is exactly a tie.
 */
export interface Evidence {
  /** The senses of each word. */
  readonly senses: readonly (readonly number[])[]
  readonly fits: Int32Array
  /** The link between senses `a` and `b` is at `a * fits.length + b`. Senses of one word have none. */
  readonly links: Int16Array
  /** For each word, the others that any of its senses is linked to. */
  readonly neighbours: readonly (readonly number[])[]
}

/** One sense for each word. */
export type Reading = readonly number[]

/** A score of this much is one nat: odds of e to 1. */
export const NAT = 1000

export function evidenceOf(fits: readonly (readonly number[])[], links: Int16Array): Evidence {
  let count = 0
  const senses = fits.map((own) => own.map(() => count++))
  const neighbours = senses.map((): number[] => [])
  function linked(ours: readonly number[], theirs: readonly number[]): boolean {
    for (let a = 0; a < ours.length; a++) {
      for (let b = 0; b < theirs.length; b++) if (links[ours[a] * count + theirs[b]] !== 0) return true
    }
    return false
  }
  senses.forEach((own, word) => {
    for (let other = 0; other < word; other++) {
      if (linked(own, senses[other])) {
        neighbours[word].push(other)
        neighbours[other].push(word)
      }
    }
  })
  return { senses, fits: Int32Array.from(fits.flat()), links, neighbours }
}

export function linkOf({ links, fits }: Evidence, a: number, b: number): number {
  return links[a * fits.length + b]
}

/** A sense's fit, and its links to the senses that the other words hold. */
export function scoreOf(evidence: Evidence, reading: Reading, word: number, sense: number): number {
  let score = evidence.fits[sense]
  for (const other of evidence.neighbours[word]) score += linkOf(evidence, sense, reading[other])
  return score
}

/** The highest scoring of `items`. A tie goes to the earlier, which for senses is the dictionary's order. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let best = 0
  let highest = -Infinity
  for (let index = 0; index < items.length; index++) {
    const each = score(items[index])
    if (each > highest) {
      highest = each
      best = index
    }
  }
  return items[best]
}

/** Turns scores in nats into chances that sum to one. */
export function chancesOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - best))
  const total = odds.reduce((sum, each) => sum + each, 0)
  return odds.map((each) => each / total)
}
