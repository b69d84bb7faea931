export type FunctionClass =
  'determiner' | 'pronoun' | 'preposition' | 'conjunction' | 'modal' | 'interjection'

function table(lists: Partial<Record<FunctionClass, string>>): Map<string, FunctionClass> {
  return new Map(
    Object.entries(lists).flatMap(([name, list]) =>
      list.split(/\s+/).map((word) => [word, name as FunctionClass]),
    ),
  )
}

/** Words whose dictionary entries are never what a book means: *in* is no metal, nor *he* a gas. */
const ALWAYS = table({
  determiner: 'a an the this that these those my thy your his her its our their which whose what every',
  pronoun: `i me myself you ye yourself yourselves thou thee thine thyself he him himself she hers herself it t itself
    we us ours ourselves yours they them em theirs themselves who whom whoever whatever whichever anything
    everything something anybody everybody anyone everyone`,
  preposition:
    'of to at for from with into onto upon unto among amongst amid amidst during toward towards until',
  conjunction:
    'and or nor if than because although unless whether whereas lest whilst when where how whenever wherever',
  modal: 'shall should would could cannot ought',
  interjection: 'oh o ah',
})

/** Words that mostly do a grammatical job, but have real senses too: *will*, *down*, *mine*, *like*. */
const SOMETIMES = table({
  determiner: 'all any both each either neither no some such another other more most much many few',
  pronoun: 'mine one there none nothing someone somebody nobody',
  preposition: `in on by about above across after against along around before behind below beneath beside besides
    between beyond down like near off out over past round since through throughout till under up within without`,
  conjunction: 'as but so though while yet why',
  modal: 'be have do can may might must will not',
})

export function functionClassOf(lemma: string): FunctionClass | undefined {
  return ALWAYS.get(lemma) ?? SOMETIMES.get(lemma)
}

export function isAlwaysFunctionWord(lemma: string): boolean {
  return ALWAYS.has(lemma)
}

/** Forms of *be*, *have* and *do*. Each maps to its lemma, and to nothing else: *was* is no plural of *wa*. */
export const AUXILIARIES = new Map(
  Object.entries({
    be: "am is are was were been wast wert tis twas twere isn't aren't wasn't weren't ain't",
    have: "has had having hast hath hadst hasn't hadn't haven't",
    do: "does did dost doth didst don't doesn't didn't",
    can: "can't canst",
    will: "won't twill",
    shall: "shan't shalt",
    could: 'couldst',
    would: 'wouldst twould',
    should: 'shouldst',
    may: 'mayst mayest',
  }).flatMap(([lemma, forms]) => forms.split(' ').map((form) => [form, lemma])),
)

/** Lesk's stop list: these words count in no overlap. */
export function isFunctionWord(form: string): boolean {
  return functionClassOf(AUXILIARIES.get(form) ?? form) !== undefined
}
