import type { PartOfSpeech, Synset } from '../dictionary.ts'
import { decoded } from './characters.ts'
import { compoundOf } from './compound.ts'
import { glossOf, quotationOf, type Gloss } from './gloss.ts'
import { headingOf, type Heading } from './heading.ts'
import type { Passage } from './passages.ts'

export interface Meaning extends Omit<Synset, 'words'> {
  /** Webster's number and letter: `6`, `1a`. */
  readonly id: string
  /** Where it is not that of the entry. */
  readonly pos?: PartOfSpeech
}

/** Headwords with the meanings they share. */
export interface Article {
  readonly words: readonly string[]
  readonly parts: readonly PartOfSpeech[]
  readonly meanings: readonly Meaning[]
}

export interface Entry extends Article {
  readonly heading: Heading
  readonly compounds: readonly Article[]
}

interface Draft {
  readonly id: string
  readonly pos?: PartOfSpeech
  readonly gloss: Gloss
  readonly labels: readonly string[]
}

/** A definition may run on into another part of speech: "British. -- n. A native of Great Britain." */
const RUN_ON = / -- ?(n|a|adv|v)\.(?: ?[ti]\.| pl\.)*,? ?(?=[A-Z(])/
const RUN_ON_PARTS: Record<string, PartOfSpeech> = { n: 'noun', a: 'adjective', adv: 'adverb', v: 'verb' }

/** Webster's share of an entry, if he has one. */
export function entryOf(passages: readonly Passage[]): Entry | undefined {
  if (!passages.some((passage) => passage.webster)) return undefined
  const heading = headingOf(decoded(passages[0].text))
  const own: Draft[] = []
  const compounds: { words: string[]; drafts: Draft[] }[] = []

  let drafts = own
  let inherited = heading.labels
  let parent = { number: '1', labels: inherited, letter: '' }
  /** The sense that quotations belong to. Those under a note or a modern sense have none. */
  let quoted: Gloss | undefined
  let waiting: string[] = []

  function add(id: string, text: string, labels: readonly string[], webster?: boolean): readonly string[] {
    const [first, ...runOns] = text.includes(' --') ? text.split(RUN_ON) : [text]
    const gloss = glossOf(first)
    const all = [...labels, ...gloss.labels]
    quoted = webster && gloss.definition ? gloss : undefined
    if (quoted) drafts.push({ id, gloss, labels: all })
    for (let place = 0; webster && place < runOns.length; place += 2) {
      quoted = glossOf(runOns[place + 1])
      if (quoted.definition)
        drafts.push({
          id,
          pos: RUN_ON_PARTS[runOns[place]],
          gloss: quoted,
          labels: [...labels, ...quoted.labels],
        })
    }
    return all
  }
  function addNumbered(number: string, text: string, webster?: boolean): void {
    // The first lettered sense may begin on the line of the number.
    const letter = text.includes('(a) ') ? /^((?:\([^()]*\)[ .,]*)*?)\(a\) (.*)/.exec(text) : null
    parent = {
      number,
      labels: add(number, letter ? letter[1] : text, inherited, webster),
      letter: letter ? 'a' : '',
    }
    if (letter) add(`${number}a`, letter[2], parent.labels, webster)
  }

  for (const [place, { kind, text: written, webster }] of passages.entries()) {
    const text = kind === 'opening' ? heading.definition : decoded(written)
    if (kind === 'opening') {
      // Before numbered senses, what is left of the opening is a remark on them all.
      if (passages.at(1)?.kind === 'numbered' && passages[1].text.startsWith('1.')) continue
      if (!heading.formOf) addNumbered('1', text, webster)
    } else if (kind === 'numbered') {
      drafts = own
      inherited = heading.labels
      const stop = text.indexOf('.')
      addNumbered(text.slice(0, stop), text.slice(stop + 1).trimStart(), webster)
    } else if (kind === 'lettered') {
      // Notes have lettered lists too, which begin again.
      if (text[1] <= parent.letter || (text[1] === 'a' && passages[place - 1].kind === 'aside'))
        quoted = undefined
      else add(parent.number + (parent.letter = text[1]), text.slice(3), parent.labels, webster)
    } else if (kind === 'compound') {
      const [, names, rest] =
        /^((?:\{[^{}]*\}|[ ,&]|\bor\b|\band\b(?= \{)|\betc\.|\([^()]*\)(?=,? (?:or |and )?\{))*)(.*)/.exec(
          text,
        ) ?? ['', '', '']
      const words = [...waiting, ...Array.from(names.matchAll(/\{([^{}]*)\}/g), ([, name]) => name)]
      // Variants may have a paragraph each: "{To give on} or", then "{To give upon}".
      waiting = !rest && passages.at(place + 1)?.kind === 'compound' ? words : []
      compounds.push({ words, drafts: (drafts = []) })
      inherited = []
      // Some are written as sentences, of which the phrase is the subject.
      addNumbered('1', rest.replace(/^(?:\([^()]*\) )?(?:is|are) /, ''), webster)
    } else if (kind === 'aside') quoted = undefined
    else if (webster) quoted?.quotations.push(quotationOf(text))
  }

  const meanings = meaningsOf(own)
  return {
    heading,
    // Prefixes and suffixes are no words.
    words: heading.words.filter((word) => !word.startsWith('-') && !word.endsWith('-')),
    parts: heading.grammar ? heading.parts : impliedParts(heading, meanings),
    meanings,
    compounds: compounds.flatMap(({ words, drafts }) => compoundOf(words, meaningsOf(drafts), heading) ?? []),
  }
}

function meaningsOf(drafts: readonly Draft[]): Meaning[] {
  return drafts.map(({ id, pos, gloss, labels }, place) => {
    // A number is sometimes printed twice, and a run-on definition has none of its own.
    const repeats = drafts.filter((other, at) => at < place && other.id === id).length
    return {
      id: repeats > 0 ? `${id}-${String(repeats + 1)}` : id,
      pos,
      definition: gloss.definition,
      examples: gloss.quotations.concat(gloss.illustrations).filter(Boolean),
      labels: labels.length > 1 ? [...new Set(labels)] : labels,
    }
  })
}

/** Webster gives no part of speech to headwords of several words, which are nearly all nouns. */
function impliedParts({ words }: Heading, meanings: readonly Meaning[]): PartOfSpeech[] {
  const definition = meanings.at(0)?.definition ?? ''
  if (definition.startsWith('To ')) return ['verb']
  if (/^(?:Of|Pertaining|Relating|Having|Capable) /.test(definition)) return ['adjective']
  if (/^(?:In|At|By|With|On) (?!(?:the )?[A-Z]|[^,]*, (?:an?|the|one) )/.test(definition)) return ['adverb']
  const noun =
    words.some((word) => /[ -]/.test(word)) ||
    meanings.some((meaning) => /^(?:An?|The|One|Any) /.test(meaning.definition))
  return noun ? ['noun'] : []
}
