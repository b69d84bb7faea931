import { idOf, PARTS_OF_SPEECH, type Dictionary, type Sense } from '../dictionary/dictionary.ts'
import type { Likeness } from './likeness.ts'
import type { SenseLink } from './links.ts'
import { matched, type MatchingWeights } from './matching.ts'

/** A headword's senses in two dictionaries, for each part of speech that both give it. */
export function sharedEntries(
  from: Dictionary,
  to: Dictionary,
  headword: string,
): [ours: Sense[], theirs: Sense[]][] {
  const sensesIn = (dictionary: Dictionary, wanted: Sense['pos']): Sense[] =>
    dictionary.entry(headword).filter(({ pos }) => pos === wanted)
  return PARTS_OF_SPEECH.map((pos): [Sense[], Sense[]] => [sensesIn(from, pos), sensesIn(to, pos)]).filter(
    (sides) => sides.every((senses) => senses.length > 0),
  )
}

/** Links the senses of one dictionary to those of another, a headword at a time. */
export class Mapper {
  constructor(
    private readonly from: Dictionary,
    private readonly to: Dictionary,
    private readonly likeness: Likeness,
    private readonly weights: MatchingWeights,
  ) {}

  async map(headwords: readonly string[]): Promise<SenseLink[]> {
    const links: SenseLink[] = []
    for (const headword of headwords) {
      for (const [ours, theirs] of sharedEntries(this.from, this.to, headword))
        links.push(
          ...matched(ours.map(idOf), theirs.map(idOf), await this.likeness(ours, theirs), this.weights),
        )
    }
    return links
  }
}
