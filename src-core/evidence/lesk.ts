import { competingReadings, pickedFigure } from '../candidates/competing.ts'
import type { Dictionary, Sense } from '../dictionary/dictionary.ts'
import { isFunctionWord } from '../words/function-words.ts'
import { tagsOf, type Tag } from '../words/tags.ts'
import { NO_SENSE, optionsOf, type Option, type Passage, type Word } from '../words/words.ts'
import { SHIPPED_LESK, type LeskOptions } from './lesk-options.ts'
import { Links } from './links.ts'
import type { Method, Weighing } from './method.ts'
import { Overlap } from './overlap.ts'

/** Nats for a whole overlap. Half of this is a point more accurate, but then no neighbour outweighs even a thin count. */
const LINK_WEIGHT = 11

/** Added to every count. A sense met four times is hardly known to be commoner than one never met. */
const UNSEEN_COUNT = 3

/** Nats for the part of speech that compromise guessed. It is right about nine times in ten. */
const TAG_WEIGHT = 2.5

/** Nats against a name, for a word without a capital. */
const CAPITAL_WEIGHT = 3

/** Nats for a multiword entry: that its words stand together at all is strong evidence. */
const ENTRY_WEIGHT = 2

/** Senses whose definitions overlap more than this are shades of one meaning. */
const LIKE_OVERLAP = 0.25

/** Lesk's method: a sense fits as well as it is common, and is linked to senses whose definitions share its words. */
export function leskMethod(dictionary: Dictionary, options: LeskOptions = SHIPPED_LESK): Method {
  const overlap = new Overlap(dictionary, options)
  return plainMethod(dictionary, overlap, new Links(overlap, LINK_WEIGHT, options), (passage) => ({
    fits: passage.words.map((_, index) => plainFits(passage, index, options.frequency)),
  }))
}

/** A method with nothing trained in it, whose candidates are the competing readings that the search finds. */
export function plainMethod(
  dictionary: Dictionary,
  overlap: Overlap,
  links: Links,
  weigh: (passage: Passage) => Pick<Weighing, 'fits' | 'paths'>,
): Method {
  return {
    links,
    overlap,
    rivalry: (a, b, fit, links) =>
      dictionary.file(a.synset) !== dictionary.file(b.synset) && overlap.between(a, b) < LIKE_OVERLAP
        ? fit + links
        : -Infinity,
    weigh: async (passages) =>
      passages.map((passage) => ({
        ...weigh(passage),
        candidates: async (settled) => competingReadings(dictionary, overlap, settled),
        figure: async (settled, pins, pivots) => pickedFigure(dictionary, links, settled, pins, pivots),
      })),
  }
}

/** How well each option of a word fits, by its tag, its capital and, with `frequency`, how common it is. */
export function plainFits(passage: Passage, index: number, frequency = true): Map<Option, number> {
  const word = passage.words[index]
  const tags = tagsOf(passage)

  function fit(option: Option): number {
    if (option === NO_SENSE) return noSenseFit(word, index, tags[index])
    const entry = word.senses.includes(option)
      ? undefined
      : passage.entries.find(({ senses }) => senses.includes(option))
    const parts = entry ? passage.words.slice(entry.first, entry.last + 1) : [word]
    const tagged = (entry ? tags.slice(entry.first, entry.last + 1) : [tags[index]]).includes(option.pos)
    return (
      (entry ? entryFit(entry.senses, parts) : 0) +
      (frequency ? frequencyFit(option, entry?.senses ?? word.senses) : 0) +
      (tagged ? TAG_WEIGHT : 0) -
      (option.capitalised && !parts[0].capitalised ? CAPITAL_WEIGHT : 0)
    )
  }
  return new Map(optionsOf(passage, index).map((option) => [option, fit(option)]))
}

const commonestOf = (senses: readonly Sense[]): number => Math.max(...senses.map(({ count }) => count))

function frequencyFit({ count }: Sense, among: readonly Sense[]): number {
  return Math.log((count + UNSEEN_COUNT) / (commonestOf(among) + UNSEEN_COUNT))
}

/** An entry such as *be on* or *at that*, made of grammatical words and never met in the corpus, is mostly chance. */
function entryFit(senses: readonly Sense[], parts: readonly Word[]): number {
  const contentWords = parts.filter(({ form }) => !isFunctionWord(form)).length
  const sure = contentWords > 1 || parts[1].hyphenated
  return Math.min(ENTRY_WEIGHT, sure ? Infinity : Math.log((commonestOf(senses) + 1) / 3) + contentWords - 1)
}

/** A capital inside a sentence hints at a name, and grammatical words mostly are just that. */
function noSenseFit(word: Word, index: number, tag: Tag): number {
  if (word.senses.length === 0) return TAG_WEIGHT
  if (isFunctionWord(word.form)) return tag === 'grammar' ? TAG_WEIGHT : 0
  if (tag === 'name') return TAG_WEIGHT
  return index > 0 ? -CAPITAL_WEIGHT : -2 * CAPITAL_WEIGHT
}
