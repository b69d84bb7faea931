import type { Pin } from '../analysis/results.ts'
import type { Fits } from '../evidence/method.ts'
import type { Passage } from '../words/words.ts'

/**
 * Leaves each word that is pinned in this reading its pinned sense alone. A pin on a multiword entry holds for all its parts, and of
 * two pins on the same word the later holds.
 */
export function pinned(
  { words, entries }: Passage,
  fits: Fits,
  pins: readonly Pin[],
  reading: Pin['reading'],
): Fits {
  const result = [...fits]
  for (const pin of pins.filter((each) => each.reading === reading).reverse()) {
    const word = words.findIndex(({ start }) => start === pin.start)
    const option = [...(fits[word]?.keys() ?? [])].find((each) => (each?.key ?? null) === pin.sense)
    if (option === undefined) continue
    const { first, last } = entries.find(
      (entry) => entry.first <= word && word <= entry.last && entry.senses.some((sense) => sense === option),
    ) ?? { first: word, last: word }
    const free = result.slice(first, last + 1).every((each, index) => each === fits[first + index])
    if (free) result.fill(new Map([[option, 0]]), first, last + 1)
  }
  return result
}
