import type { Side } from '../../analysis/results.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import { chancesOf } from '../../settling/evidence.ts'
import { NO_SENSE, optionsOf, type Option, type Passage } from '../../words/words.ts'
import { SENSE_WIDTH, type Encoded } from './model.ts'
import type { Table } from './table.ts'
import { carriedOverTraits, traitsOf, type OptionTraits } from './traits.ts'

/** In the meant reading, a pivot with no sense of its own has its pictured one carried over. */
const CARRIED_OVER = NO_SENSE

/**
 * Training gives frequency 0.7. The ordinary fit gives it less, which costs little and finds more rare senses. A
 * picture mostly draws on a word's plainest sense, so there it counts for more.
 */
const FREQUENCY_WEIGHTS = { ordinary: 0.5, pictured: 1, meant: 0.7 }

/** Nats for "carried over", so that a listed sense is given only when it clearly says what is meant. */
const CARRIED_OVER_WEIGHT = 1.2

/** Reads fits off the encoder's queries. Each is the log of a chance, so that two words' fits compare. */
export class Fitter {
  constructor(
    private readonly dictionary: Dictionary,
    private readonly senses: Table,
    private readonly passage: Passage,
    private readonly queries: Encoded['queries'],
  ) {}

  ordinary(word: number): Map<Option, number> {
    const options = optionsOf(this.passage, word)
    return this.fit('ordinary', word, options, traitsOf(this.dictionary, this.passage, word, options))
  }

  /** A pivot is pictured in a sense of its own, even where it is part of an entry. */
  pictured(word: number): Map<Option, number> {
    const { senses } = this.passage.words[word]
    const options = senses.length > 0 ? senses : [NO_SENSE]
    return this.fit('pictured', word, options, traitsOf(this.dictionary, this.passage, word, options))
  }

  /** What is meant is never the very sense that is pictured. */
  meant(word: number, pictured: Option): Map<Option, number> {
    const senses = this.passage.words[word].senses.filter((sense) => sense !== pictured)
    const traits = [
      ...traitsOf(this.dictionary, this.passage, word, senses),
      carriedOverTraits(this.dictionary),
    ]
    return this.fit('meant', word, [...senses, CARRIED_OVER], traits)
  }

  private fit(
    reading: 'ordinary' | Side,
    word: number,
    options: readonly Option[],
    traits: OptionTraits[],
  ): Map<Option, number> {
    const query = this.queries[reading][word]
    const scores = traits.map(([row, frequency, ...rest]) =>
      rest.reduce(
        (sum, trait, index) => sum + trait * query[SENSE_WIDTH + index],
        this.senses.dot(row, query) + FREQUENCY_WEIGHTS[reading] * frequency,
      ),
    )
    if (reading === 'meant') scores[options.indexOf(CARRIED_OVER)] += CARRIED_OVER_WEIGHT
    return new Map(chancesOf(scores).map((chance, index) => [options[index], Math.log(chance)]))
  }
}
