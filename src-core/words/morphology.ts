import { PARTS_OF_SPEECH, type Dictionary, type PartOfSpeech, type Sense } from '../dictionary/dictionary.ts'
import { AUXILIARIES, isAlwaysFunctionWord, isFunctionWord } from './function-words.ts'

export type Lexicon = Pick<Dictionary, 'senses' | 'irregular'>

/** A headword that a form may come from. An inflection holds for one part of speech alone. */
export interface Stem {
  readonly lemma: string
  readonly pos?: PartOfSpeech
}

type Endings = Partial<Record<PartOfSpeech, readonly (readonly [ending: RegExp, replacement: string])[]>>

// prettier-ignore
const ENDINGS: Endings = {
  noun: [[/(?<=..[^s])s$/, ''], [/(?<=[sxzo]|[cs]h)es$/, ''], [/men$/, 'man'], [/ies$/, 'y']],
  verb: [[/(?<=[^s])s$/, ''], [/ie[sd]$/, 'y'], [/(?<=[sxzo]|[cs]h)es$/, ''], [/(?<=..)(ed|ing)$/, 'e'], [/(?<=..)(ed|ing)$/, '']],
  adjective: [[/(?<=...)(er|est)$/, ''], [/(?<=..)(er|est)$/, 'e']],
}

/** Tried only on a form that is otherwise unknown, or *honest* would be a form of *hone*. */
// prettier-ignore
const OLDER_ENDINGS: Endings = {
  verb: [[/e(th|st)$/, ''], [/e(th|st)$/, 'e'], [/ie(th|st)$/, 'y'], [/(.)\1e(th|st|d|n)$/, '$1'], [/'?st$/, ''], [/(?<=[^aeiou])t$/, '']],
}

const OLDER_WORDS = new Map(
  Object.entries({
    "o'er": 'over',
    "e'er": 'ever',
    "ne'er": 'never',
    "e'en": 'even',
    tho: 'though',
    thro: 'through',
  }),
)
const OLDER_VERBS = new Map(
  Object.entries({
    art: 'be',
    wilt: 'will',
    saith: 'say',
    quoth: 'say',
    spake: 'speak',
    shew: 'show',
    shewed: 'show',
    shewn: 'show',
  }),
)

/** The form without *'s*, *'ll*, *n't* and their like, and with an older or contracted word in today's spelling. */
export function baseOf(form: string): string {
  const base =
    AUXILIARIES.get(form) ?? OLDER_WORDS.get(form) ?? form.replace(/(?<=.)(?:'(?:s|ll|ve|re|m)|n't)$/, '')
  return base.endsWith("'d") && isFunctionWord(base.slice(0, -2)) ? base.slice(0, -2) : base
}

/** Every headword that a form, spelt as `headwordOf` spells it, may come from. */
export function stemsOf(lexicon: Lexicon, form: string): Stem[] {
  const auxiliary = AUXILIARIES.get(form)
  if (auxiliary) return [{ lemma: auxiliary, pos: 'verb' }]
  const base = baseOf(form)
  if (isAlwaysFunctionWord(base)) return [{ lemma: base }]

  const known = (stems: Stem[]): Stem[] => stems.filter((stem) => sensesOf(lexicon, stem).length > 0)
  const regular = (spelling: string): Stem[] =>
    known([{ lemma: spelling }, ...inflections(lexicon, spelling, ENDINGS)])
  const older = OLDER_VERBS.get(base)
  const stems = [...regular(base), ...(older ? [{ lemma: older, pos: 'verb' } as const] : [])]
  if (stems.length > 0) return stems

  // Verse and dialect drop letters: whisper'd, heav'n, trippin.
  const restored = regular(base.replace(/'(?=[a-z])/g, 'e').replace(/(?<=...)in$/, 'ing'))
  return restored.length > 0 ? restored : known(inflections(lexicon, base, OLDER_ENDINGS))
}

function inflections(lexicon: Lexicon, form: string, endings: Endings): Stem[] {
  return PARTS_OF_SPEECH.flatMap((pos) => {
    const irregular = lexicon.irregular(form, pos)
    if (irregular.length > 0) return irregular.map((lemma) => ({ lemma, pos }))
    return (endings[pos] ?? [])
      .filter(([ending]) => ending.test(form))
      .map(([ending, replacement]) => ({ lemma: form.replace(ending, replacement), pos }))
      .filter((stem) => !wouldDouble(stem, form))
  })
}

/** A verb of one short syllable doubles its last letter, so *hoped* is no form of *hop*, nor *stared* of *star*. */
function wouldDouble({ lemma, pos }: Stem, form: string): boolean {
  return (
    pos === 'verb' &&
    /^[^aeiouy]*[aeiou][^aeiouwxy]$/.test(lemma) &&
    /^(ed|ing)$/.test(form.slice(lemma.length))
  )
}

export function sensesOf(lexicon: Lexicon, { lemma, pos }: Stem): readonly Sense[] {
  const senses = lexicon.senses(lemma)
  return pos ? senses.filter((sense) => sense.pos === pos) : senses
}

/** The senses that a form has alone, in every part of speech. */
export function ownSenses(lexicon: Lexicon, form: string): Sense[] {
  const stems = stemsOf(lexicon, form).filter((stem) => !isAlwaysFunctionWord(stem.lemma))
  return [...new Set(stems.flatMap((stem) => sensesOf(lexicon, stem)))]
}
