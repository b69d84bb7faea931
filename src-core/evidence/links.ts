import type { Sense } from '../dictionary/dictionary.ts'
import { NAT } from '../settling/evidence.ts'
import type { Unit } from '../settling/units.ts'
import { isFunctionWord } from '../words/function-words.ts'
import { SHIPPED_LESK, type LeskOptions } from './lesk-options.ts'

/** How related every two of some senses are, from 0 to 1: `a` and an earlier `b` are at `a * length + b`. */
export interface Relatedness {
  table(senses: readonly (Sense | null)[]): Float32Array
}

/** An overlap below this is one commonplace word, such as *used*. Without those, most words fall into small groups. */
const LEAST_OVERLAP = 0.015

/** Beyond this, two senses are near synonyms, which is no better evidence that both are meant. */
const MOST_OVERLAP = 0.3

/** With no weighting by distance each word has this share, which sums to the same over Lesk's window of ten. */
const EVEN_SHARE = 0.3

/** Links senses by how related they are. */
export class Links {
  /** `weight` is the nats that a whole overlap between adjacent words is worth. */
  constructor(
    private readonly relatedness: Relatedness,
    private readonly weight: number,
    private readonly span: Pick<LeskOptions, 'window' | 'distance'> = SHIPPED_LESK,
    private readonly pictures: readonly (readonly number[])[] = [],
  ) {}

  /** The same links, but with the words of each picture linked as if adjacent, however far apart they stand. */
  within(pictures: readonly (readonly number[])[]): Links {
    return new Links(this.relatedness, this.weight, this.span, pictures)
  }

  /** How much of a link holds between content words that stand this far apart. */
  share(apart: number): number {
    const { window, distance } = this.span
    if (window !== 'sentence' && apart > window) return 0
    return distance ? 1 / apart : EVEN_SHARE
  }

  /** The links between all the options of `units`, laid out as `Evidence` has them. */
  table(units: readonly Unit[]): Int16Array {
    const senses: (Sense | null)[] = []
    const linked: { from: number; to: number; picture: number }[] = []
    for (const { first, form, options } of units) {
      const picture = this.pictures.findIndex((words) => words.includes(first))
      const counts = picture >= 0 || !isFunctionWord(form)
      const from = senses.length
      senses.push(...options.map((option) => (counts ? option : null)))
      if (counts) linked.push({ from, to: senses.length, picture })
    }

    const overlaps = this.relatedness.table(senses)
    const links = new Int16Array(senses.length ** 2)
    linked.forEach((later, place) => {
      for (let index = 0; index < place; index++) {
        const earlier = linked[index]
        const bound = later.picture >= 0 && later.picture === earlier.picture
        const weight = NAT * this.weight * this.share(bound ? 1 : place - index)
        if (weight === 0) continue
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
