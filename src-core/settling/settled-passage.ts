import type { Links } from '../evidence/links.ts'
import type { Fits } from '../evidence/method.ts'
import type { Option, Passage } from '../words/words.ts'
import { bestOf, evidenceOf, linkOf, NAT, scoreOf, type Evidence, type Reading } from './evidence.ts'
import { findReadings, type Readings } from './search.ts'
import { settle, unsettledScores, type Order, type Settling, type SettlingName } from './settle.ts'
import { unitsOf, type Unit } from './units.ts'

/** A link weaker than this, in nats, is no support worth showing. */
const LEAST_SUPPORT = 0.1
const MOST_SUPPORTERS = 5

/** A passage with all its consistent readings. It turns the search's numbers back into words and senses. */
export class SettledPassage {
  readonly units: readonly Unit[]
  readonly readings: Readings
  /** The one that the passage is given. */
  readonly reading: Reading
  /** The option that each of the evidence's sense numbers stands for. */
  readonly options: readonly Option[]
  private readonly evidence: Evidence
  private readonly scoreOf: (unit: number, sense: number) => number
  private readonly unitOfWord: readonly number[]

  constructor(
    readonly passage: Passage,
    readonly fits: Fits,
    links: Links,
    readonly settling: SettlingName = 'search',
  ) {
    this.units = unitsOf(passage, fits)
    this.options = this.units.flatMap((unit) => unit.options)
    this.unitOfWord = this.units.flatMap(({ first, last }, unit) =>
      Array<number>(last - first + 1).fill(unit),
    )
    const scores = this.units.map((unit) => unit.fits.map((fit) => Math.round(fit * NAT)))
    this.evidence = evidenceOf(scores, links.table(this.units))
    this.readings = findReadings(this.evidence)
    if (settling === 'none') {
      const unsettled = unsettledScores(this.evidence)
      this.scoreOf = (_, sense) => Math.round(unsettled[sense])
      this.reading = this.evidence.senses.map((own, unit) =>
        bestOf(own, (sense) => this.scoreOf(unit, sense)),
      )
    } else {
      this.reading = settling === 'search' ? this.readings.best : this.settledBy(settling).reading
      this.scoreOf = (unit, sense) => scoreOf(this.evidence, this.reading, unit, sense)
    }
  }

  settledBy(order: Order): Settling {
    return settle(this.evidence, order)
  }

  /** The words of a unit, which share its sense. */
  wordsOf(unit: number): number[] {
    const { first, last } = this.units[unit]
    return Array.from({ length: last - first + 1 }, (_, index) => first + index)
  }

  senseOf(word: number, reading: Reading = this.reading): Option {
    return this.options[reading[this.unitOfWord[word]]]
  }

  /**
   * A word's options with their scores in nats, best first, given the reading of the other words.
   * Those that lost the contest between an entry and its parts were not settled, and have their fit alone.
   */
  ranked(word: number): { option: Option; score: number }[] {
    const unit = this.unitOfWord[word]
    const settled = this.evidence.senses[unit].map((sense) => ({
      option: this.options[sense],
      score: this.scoreOf(unit, sense) / NAT,
    }))
    const best = Math.max(...settled.map(({ score }) => score))
    const unsettled = [...this.fits[word]]
      .filter(([option]) => !this.units[unit].options.includes(option))
      .map(([option, fit]) => ({ option, score: Math.min(fit, best) }))
    return [...settled, ...unsettled].sort((a, b) => b.score - a.score)
  }

  /** The other words whose senses are linked to those of `words` in a reading, strongest first, with the nats. */
  support(words: readonly number[], reading: Reading = this.reading): { word: number; nats: number }[] {
    const supported = [...new Set(words.map((word) => this.unitOfWord[word]))]
    return this.units
      .map((_, unit) => ({
        unit,
        nats:
          supported.reduce((sum, each) => sum + linkOf(this.evidence, reading[each], reading[unit]), 0) / NAT,
      }))
      .filter(({ unit, nats }) => nats >= LEAST_SUPPORT && !supported.includes(unit))
      .sort((a, b) => b.nats - a.nats)
      .slice(0, MOST_SUPPORTERS)
      .flatMap(({ unit, nats }) => this.wordsOf(unit).map((word) => ({ word, nats })))
  }
}
