/**
 * The pairs of equal words that every best alignment of two stretches has, as indices into them.
 *
 * A diff gives one best alignment, and so picks one of two copies of a sentence at will. Here a word that could as
 * well go to another place, or nowhere, is left out. A pair weighs the length of the unbroken run of pairs that it
 * is in, within the old sentence, so that a whole sentence outweighs the same words scattered.
 */
export function forcedPairs(
  old: readonly string[],
  now: readonly string[],
  startsSentence: (oldIndex: number) => boolean,
): [number, number][] {
  const width = now.length + 1
  const weights = new Uint32Array((old.length + 1) * width)
  for (let i = 0; i < old.length; i++) {
    for (let j = 0; j < now.length; j++) {
      if (old[i] !== now[j] || weights[i * width + j] > 0) continue
      let run = 1
      while (i + run < old.length && old[i + run] === now[j + run] && !startsSentence(i + run)) run++
      for (let step = 0; step < run; step++) weights[(i + step) * width + j + step] = run
    }
  }

  // The best weight of all that follows each pair of positions.
  const after = new Uint32Array(weights.length)
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1, at = i * width + j; j >= 0; j--, at--) {
      after[at] = Math.max(after[at + 1], after[at + width], after[at + width + 1] + weights[at])
    }
  }

  const best = after[0]
  const pairs: [number, number][] = []
  let before = new Uint32Array(width)
  for (let i = 0; i < old.length; i++) {
    const next = new Uint32Array(width)
    const partners: number[] = []
    let canGoUnpaired = false
    for (let j = 0, at = i * width; j < width; j++, at++) {
      canGoUnpaired ||= before[j] + after[at + width] === best
      if (j === now.length) break
      if (weights[at] > 0 && before[j] + weights[at] + after[at + width + 1] === best) partners.push(j)
      next[j + 1] = Math.max(next[j], before[j + 1], before[j] + weights[at])
    }
    if (!canGoUnpaired && partners.length === 1) pairs.push([i, partners[0]])
    before = next
  }
  return pairs
}
