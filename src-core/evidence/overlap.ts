import type { Dictionary, Sense } from '../dictionary/dictionary.ts'
import { SHIPPED_LESK, type LeskOptions } from './lesk-options.ts'
import { signatureOf, type Signature } from './signature.ts'

interface Shared {
  readonly term: number
  readonly weight: number
  readonly times: number
}

/** Examples help to choose a sense, but the words that they share explain nothing to a reader. */
const BY_DEFINITIONS: LeskOptions = { ...SHIPPED_LESK, examples: false }

/** Lesk's measure: the words that two definitions share, the rarer counting for more. */
export class Overlap {
  private readonly signatures = new Map<Sense, Signature>()

  constructor(
    private readonly dictionary: Dictionary,
    private readonly options: LeskOptions = BY_DEFINITIONS,
  ) {}

  /** From 0, for no word in common, to 1. */
  between(a: Sense, b: Sense): number {
    return this.shared(a, b).reduce((sum, { weight }) => sum + weight, 0)
  }

  /** The words in common, weightiest first, and how many `times` each pairs off. */
  shared(a: Sense, b: Sense): Shared[] {
    const ours = this.signature(a)
    const theirs = this.signature(b)
    const shared: Shared[] = []
    ours.terms.forEach((term, index) => {
      const match = theirs.terms.indexOf(term)
      if (match >= 0)
        shared.push({
          term,
          weight: ours.weights[index] * theirs.weights[match],
          times: ours.times[index] * theirs.times[match],
        })
    })
    return shared.sort((x, y) => y.weight - x.weight)
  }

  /** `between` for every two of `senses` at once: that of `a` and `b`, for `b` before `a`, is at `a * length + b`. */
  table(senses: readonly (Sense | null)[]): Float32Array {
    const table = new Float32Array(senses.length ** 2)
    const usersOf = new Map<number, number[]>()
    senses.forEach((sense, a) => {
      if (!sense) return
      const { terms, weights } = this.signature(sense)
      for (let index = 0; index < terms.length; index++) {
        const users = usersOf.get(terms[index])
        if (!users) {
          usersOf.set(terms[index], [a, weights[index]])
          continue
        }
        for (let user = 0; user < users.length; user += 2) {
          table[a * senses.length + users[user]] += weights[index] * users[user + 1]
        }
        users.push(a, weights[index])
      }
    })
    return table
  }

  private signature(sense: Sense): Signature {
    const signature = this.signatures.get(sense) ?? signatureOf(this.dictionary, sense, this.options)
    this.signatures.set(sense, signature)
    return signature
  }
}
