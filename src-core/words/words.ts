import { headwordOf, type Dictionary, type Sense } from '../dictionary/dictionary.ts'
import { remembered } from '../remembered.ts'
import type { Span } from '../span.ts'
import { isFunctionWord } from './function-words.ts'
import { baseOf, ownSenses, sensesOf, stemsOf, type Stem } from './morphology.ts'
import { isHyphen, tokensIn } from './tokens.ts'

export interface Word extends Span {
  /** As the dictionary would spell it, less any *'s*. */
  readonly form: string
  readonly capitalised: boolean
  /** Joined to the word before by a hyphen. */
  readonly hyphenated: boolean
  /** Its senses when it stands alone. */
  readonly senses: readonly Sense[]
}

/** A multiword entry that the words from `first` to `last` may be. */
export interface Entry {
  readonly first: number
  readonly last: number
  readonly senses: readonly Sense[]
}

/** A sentence, or a clause of a very long one, with all that its words may mean. */
export interface Passage extends Span {
  /** The text that the offsets point into. */
  readonly text: string
  readonly words: readonly Word[]
  readonly entries: readonly Entry[]
}

/** The option of a word that is a name, does a grammatical job, or is not in the dictionary. */
export const NO_SENSE = null
export type Option = Sense | typeof NO_SENSE

/** What the word at `index` may mean: its own senses, those of the entries over it, and perhaps none. */
export function optionsOf({ words, entries }: Passage, index: number): Option[] {
  const { senses, capitalised, form } = words[index]
  const shared = entries
    .filter(({ first, last }) => first <= index && index <= last)
    .flatMap((entry) => entry.senses)
  const mayHaveNone = senses.length === 0 || capitalised || isFunctionWord(form)
  return [...new Set([...senses, ...shared]), ...(mayHaveNone ? [NO_SENSE] : [])]
}

interface Lookup {
  readonly form: string
  readonly senses: readonly Sense[]
  /** The ways that it may stand in a multiword entry. */
  readonly spellings: readonly Stem[]
  /** Those of them that begin one. */
  readonly openings: readonly Stem[]
}

/** Returns a function that looks up the words of a span. It remembers each spelling that it meets. */
export function passageReader(dictionary: Dictionary): (text: string, span: Span) => Passage {
  const lookUp = remembered((written: string): Lookup => {
    const spelt = headwordOf(written)
    const spellings = [{ lemma: spelt }, ...stemsOf(dictionary, spelt).filter((stem) => stem.lemma !== spelt)]
    const openings = spellings.filter((stem) => dictionary.continues(stem.lemma))
    return { form: baseOf(spelt), senses: ownSenses(dictionary, spelt), spellings, openings }
  })

  function entriesFrom(first: number, found: readonly Lookup[], gaps: readonly string[]): Entry[] {
    const entries: Entry[] = []
    let openings = found[first].openings
    let closed: string | undefined = found[first].form
    for (let last = first + 1; last < found.length && joins(gaps[last]); last++) {
      const stems = openings.flatMap((opening) => extend(opening, found[last].spellings))
      // Older English hyphenates what the dictionary closes up: to-morrow, whale-boat.
      closed = closed !== undefined && isHyphen(gaps[last]) ? closed + found[last].form : undefined
      const senses = new Set([
        ...stems.flatMap((stem) => sensesOf(dictionary, stem)),
        ...(closed === undefined ? [] : lookUp(closed).senses),
      ])
      if (senses.size > 0) entries.push({ first, last, senses: [...senses] })
      openings = stems.filter((stem) => dictionary.continues(stem.lemma))
      if (openings.length === 0 && (closed === undefined || last - first >= MOST_HYPHENS)) break
    }
    return entries
  }

  return (text, { start, end }) => {
    const tokens = tokensIn(text, { start, end })
    const written = tokens.map((token) => text.slice(token.start, token.end))
    const found = written.map(lookUp)
    const gaps = tokens.map((token, index) =>
      index > 0 ? text.slice(tokens[index - 1].end, token.start) : '',
    )
    const words = tokens.map((token, index) => ({
      start: token.start,
      end: token.end,
      form: found[index].form,
      capitalised: /^\p{Lu}/u.test(written[index]),
      hyphenated: isHyphen(gaps[index]),
      senses: found[index].senses,
    }))
    return { text, start, end, words, entries: words.flatMap((_, first) => entriesFrom(first, found, gaps)) }
  }
}

/** A closed-up entry is written with two hyphens at most, as in *never-the-less*. */
const MOST_HYPHENS = 2

/** The parts of an entry stand apart by a space, a hyphen, or the full stop of an abbreviation. */
function joins(gap: string): boolean {
  return /^(?:[\s_]+|\.)$/.test(gap) || isHyphen(gap)
}

function extend(opening: Stem, spellings: readonly Stem[]): Stem[] {
  return spellings
    .filter(({ pos }) => !pos || !opening.pos || pos === opening.pos)
    .map(({ lemma, pos }) => ({ lemma: `${opening.lemma} ${lemma}`, pos: opening.pos ?? pos }))
}
