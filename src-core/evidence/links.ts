import type { Sense } from '../dictionary/dictionary.ts'
import { NAT } from '../settling/evidence.ts'
import type { Unit } from '../settling/units.ts'
import { isFunctionWord } from '../words/function-words.ts'
import type { Overlap } from './overlap.ts'

/** Lesk's window: content words further apart than this are not linked. */
const WINDOW = 10

/** An overlap below this is one commonplace word, such as *used*. Without those, most words fall into small groups. */
const LEAST_OVERLAP = 0.015

/** Beyond this, two senses are near synonyms, which is no better evidence that both are meant. */
const MOST_OVERLAP = 0.3

/** The pivots of one picture are linked this many times as strongly as adjacent words, however far apart they stand. */
const PICTURE_BOND = 2

/** Links senses by the overlap of their definitions. */
export class Links {
  /** `weight` is the nats that a whole overlap between adjacent words is worth. It falls off with distance. */
  constructor(
    readonly overlap: Overlap,
    private readonly weight: number,
    private readonly pictures: readonly (readonly number[])[] = [],
  ) {}

  /** The same links, but with the words of each picture supporting one another. */
  within(pictures: readonly (readonly number[])[]): Links {
    return new Links(this.overlap, this.weight, pictures)
  }

  /** The links between all the options of `units`, laid out as `Evidence` has them. */
  table(units: readonly Unit[]): Int32Array {
    const senses: (Sense | null)[] = []
    const linked: { from: number; to: number; picture: number }[] = []
    for (const { first, form, options } of units) {
      const picture = this.pictures.findIndex((words) => words.includes(first))
      const counts = picture >= 0 || !isFunctionWord(form)
      const from = senses.length
      senses.push(...options.map((option) => (counts ? option : null)))
      if (counts) linked.push({ from, to: senses.length, picture })
    }

    const overlaps = this.overlap.table(senses)
    const links = new Int32Array(overlaps.length)
    linked.forEach((later, place) => {
      for (const [index, earlier] of linked.slice(0, place).entries()) {
        const bound = later.picture >= 0 && later.picture === earlier.picture
        if (!bound && place - index > WINDOW) continue
        const weight = NAT * this.weight * (bound ? PICTURE_BOND : 1 / (place - index))
        for (let a = later.from; a < later.to; a++) {
          for (let b = earlier.from; b < earlier.to; b++) {
            const overlap = overlaps[a * senses.length + b]
            // A repeated word would agree with itself in every sense.
            if (overlap < LEAST_OVERLAP || senses[a]?.lemma === senses[b]?.lemma) continue
            const link = Math.round(weight * Math.min(overlap, MOST_OVERLAP))
            links[a * senses.length + b] = links[b * senses.length + a] = link
          }
        }
      }
    })
    return links
  }
}
