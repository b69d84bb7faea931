import type { Side } from '../../analysis/results.ts'
import { concretenessOf } from '../../dictionary/concreteness.ts'
import type { Dictionary, Sense } from '../../dictionary/dictionary.ts'
import { chancesOf } from '../../settling/evidence.ts'
import { NO_SENSE, optionsOf, type Option, type Passage } from '../../words/words.ts'
import type { Fits } from '../method.ts'
import type { Encoded } from './model.ts'
import { SENSE_WIDTH, type SenseVectors } from './sense-vectors.ts'
import { CARRIED_OVER_TRAITS, traitsOf, type OptionTraits } from './traits.ts'

/** In the meant reading, a pivot with no sense of its own has its pictured one carried over. */
const CARRIED_OVER = NO_SENSE

/**
 * Training gives frequency 0.7. The ordinary fit gives it less, which costs little and finds more rare senses. A picture
 * mostly draws on a common one.
 */
const FREQUENCY_WEIGHTS = { ordinary: 0.5, pictured: 1.4, meant: 0.7 }

// The rest were chosen on `figures/dev`.
/** The pictured and meant heads learnt from few labels, and are too sure. */
const TRUST = 0.55

/** Nats for a tangible sense in a picture, and the share that the ordinary fit has in what is meant. */
const CONCRETE_WEIGHT = 1
const ORDINARY_WEIGHT = 0.3

/** How much the ordinary fit's part of speech counts in the other two. */
const GRAMMAR_WEIGHT = 0.6

/** Nats for "carried over", so that a listed sense is given only when it clearly says what is meant. */
const CARRIED_OVER_WEIGHT = 0.5

/** Reads fits off the encoder's queries. Each is the log of a chance, so that two words' fits compare. */
export class Fitter {
  readonly ordinary: Fits

  constructor(
    private readonly dictionary: Dictionary,
    private readonly senses: SenseVectors,
    private readonly passage: Passage,
    private readonly queries: Encoded['queries'],
  ) {
    this.ordinary = passage.words.map((_, word) => {
      const options = optionsOf(passage, word)
      return fitsOf(options, this.scores('ordinary', word, traitsOf(passage, word, options)))
    })
  }

  /** A pivot is pictured in a sense of its own, even where it is part of an entry. */
  pictured(word: number): Map<Option, number> {
    const { senses } = this.passage.words[word]
    if (senses.length === 0) return new Map([[NO_SENSE, 0]])
    const traits = traitsOf(this.passage, word, senses)
    const ordinary = this.ordinary[word]
    const say = (sense: Sense): number =>
      GRAMMAR_WEIGHT * grammarFit(ordinary, sense) +
      CONCRETE_WEIGHT * concretenessOf(this.dictionary.file(sense.synset))
    return fitsOf(
      senses,
      this.scores('pictured', word, traits).map((score, index) => TRUST * score + say(senses[index])),
    )
  }

  /** What is meant is never the very sense that is pictured, and suits the word's part of speech. */
  meant(word: number, pictured: Option): Map<Option, number> {
    const senses = this.passage.words[word].senses.filter((sense) => sense !== pictured)
    const ordinary = this.ordinary[word]
    const listed = this.scores('meant', word, traitsOf(this.passage, word, senses)).map(
      (score, index) =>
        TRUST * score +
        GRAMMAR_WEIGHT * grammarFit(ordinary, senses[index]) +
        ORDINARY_WEIGHT * (ordinary.get(senses[index]) ?? 0),
    )
    const [carried] = this.scores('meant', word, [CARRIED_OVER_TRAITS])
    return fitsOf([...senses, CARRIED_OVER], [...listed, TRUST * carried + CARRIED_OVER_WEIGHT])
  }

  private scores(reading: 'ordinary' | Side, word: number, traits: OptionTraits[]): number[] {
    const query = this.queries[reading][word]
    // The first two traits are the row and the frequency, and the query weighs the rest.
    return traits.map((own) => {
      let score = this.senses.dot(own[0], query) + FREQUENCY_WEIGHTS[reading] * own[1]
      for (let index = 2; index < own.length; index++) score += own[index] * query[SENSE_WIDTH + index - 2]
      return score
    })
  }
}

function fitsOf(options: readonly Option[], scores: readonly number[]): Map<Option, number> {
  return new Map(chancesOf(scores).map((chance, index) => [options[index], Math.log(chance)]))
}

/** The log of the chance that a word has a sense's part of speech. */
function grammarFit(ordinary: ReadonlyMap<Option, number>, { pos }: Sense): number {
  return Math.log(
    [...ordinary].reduce((sum, [option, fit]) => sum + (option?.pos === pos ? Math.exp(fit) : 0), 0),
  )
}
