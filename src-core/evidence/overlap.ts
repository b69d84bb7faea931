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
  /** All zero between calls of `table`. */
  private lastUses?: Uint32Array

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
    const signatures = senses.map((sense) => sense && this.signature(sense))
    // Each use of a term is chained to the one before, so only senses that share a term ever meet. Use 0 is none.
    const uses = 1 + signatures.reduce((sum, signature) => sum + (signature?.terms.length ?? 0), 0)
    const [before, users, weights] = [new Uint32Array(uses), new Uint32Array(uses), new Float32Array(uses)]
    const lastUses = (this.lastUses ??= new Uint32Array(this.dictionary.termTotal))
    let use = 0
    signatures.forEach((signature, a) => {
      for (let index = 0; signature && index < signature.terms.length; index++) {
        const term = signature.terms[index]
        use++
        before[use] = lastUses[term]
        users[use] = a
        weights[use] = signature.weights[index]
        lastUses[term] = use
        for (let earlier = before[use]; earlier > 0; earlier = before[earlier])
          table[a * senses.length + users[earlier]] += weights[use] * weights[earlier]
      }
    })
    for (const signature of signatures) signature?.terms.forEach((term) => (lastUses[term] = 0))
    return table
  }

  private signature(sense: Sense): Signature {
    let signature = this.signatures.get(sense)
    if (!signature)
      this.signatures.set(sense, (signature = signatureOf(this.dictionary, sense, this.options)))
    return signature
  }
}
