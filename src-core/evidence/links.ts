import type { Sense } from '../dictionary/dictionary.ts'
import { NAT } from '../settling/evidence.ts'
import { isFunctionWord } from '../words/function-words.ts'
import type { Option } from '../words/words.ts'
import type { Overlap } from './overlap.ts'

/** Lesk's window: content words further apart than this are not linked. */
const WINDOW = 10

/** An overlap below this is one commonplace word, such as *used*. Without those, most words fall into small groups. */
const LEAST_OVERLAP = 0.015

/** A word, or a multiword entry, as linking sees it. */
export interface Linkable {
  readonly form: string
  readonly options: readonly Option[]
}

/** Links senses by the overlap of their definitions. */
export class Links {
  /** `weight` is the nats that a whole overlap between adjacent words is worth. It falls off with distance. */
  constructor(
    readonly overlap: Overlap,
    private readonly weight: number,
  ) {}

  /** The links between all the options of `words`, laid out as `Evidence` has them. */
  table(words: readonly Linkable[]): Int32Array {
    const senses: (Sense | null)[] = []
    const places: number[] = []
    let place = 0
    for (const { form, options } of words) {
      const counts = !isFunctionWord(form)
      for (const option of options) places[senses.push(counts ? option : null) - 1] = place
      if (counts) place++
    }

    const overlaps = this.overlap.table(senses)
    const links = new Int32Array(overlaps.length)
    senses.forEach((sense, a) => {
      for (let b = a - 1; sense && b >= 0 && places[a] - places[b] <= WINDOW; b--) {
        const overlap = overlaps[a * senses.length + b]
        const distance = places[a] - places[b]
        // A repeated word would agree with itself in every sense.
        if (overlap < LEAST_OVERLAP || distance === 0 || senses[b]?.lemma === sense.lemma) continue
        const link = Math.round((NAT * this.weight * Math.min(overlap, MOST_OVERLAP)) / distance)
        links[a * senses.length + b] = links[b * senses.length + a] = link
      }
    })
    return links
  }
}

/** Beyond this, two senses are near synonyms, which is no better evidence that both are meant. */
const MOST_OVERLAP = 0.3
