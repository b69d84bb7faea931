import type { Engine } from '../src-core/analysis/engine.ts'
import { headwordOf, type Dictionary, type Sense } from '../src-core/dictionary/dictionary.ts'
import { SettledPassage } from '../src-core/settling/settled-passage.ts'
import { overlaps, type Span } from '../src-core/span.ts'
import type { Labelled } from './corpora/labelled.ts'
import type { SenseLabel } from './corpora/semcor.ts'
import { analysed, f1, wholeOf } from './measuring.ts'

type Label = Span & SenseLabel

/** The senses of a label's lemma in its part of speech, commonest first. */
function inventoryOf(dictionary: Dictionary, { keys }: Label): Sense[] {
  const { lemma, pos } = dictionary.sense(keys[0]) ?? { lemma: '' }
  return dictionary.senses(headwordOf(lemma)).filter((sense) => sense.lemma === lemma && sense.pos === pos)
}

/** F1 on all the labelled words, and on those whose sense is not the word's commonest. */
export interface SenseScores {
  readonly all: number
  readonly rare: number
}

function scored(
  dictionary: Dictionary,
  answers: { label: Label; key: string | null | undefined }[],
): SenseScores {
  const f1Of = (some: typeof answers): number =>
    f1(
      some.filter(({ label, key }) => key && label.keys.includes(key)).length,
      some.filter(({ key }) => key).length,
      some.length,
    )
  const known = answers.filter(({ label }) => label.keys.some((key) => dictionary.sense(key)))
  return {
    all: f1Of(known),
    rare: f1Of(known.filter(({ label }) => !label.keys.includes(inventoryOf(dictionary, label)[0]?.key))),
  }
}

/** The engine finds the words, lemmas and parts of speech itself. */
export async function sensesFromRawText(
  engine: Engine,
  sentences: readonly Labelled<SenseLabel>[],
): Promise<SenseScores> {
  const answers = (await analysed(engine, sentences)).flatMap(({ labels, words }) =>
    labels.map((label) => ({ label, key: words.find((word) => overlaps(word, label))?.sense })),
  )
  return scored(engine.dictionary, answers)
}

/** As published systems are measured: each labelled word chooses among the senses of its lemma and part of speech. */
export async function sensesGivenLemma(
  engine: Engine,
  sentences: readonly Labelled<SenseLabel>[],
): Promise<SenseScores> {
  const answers = []
  for (const { text, labels } of sentences) {
    const keys = new Map<Label, string | undefined>()
    for (const found of engine.passages(wholeOf(text))) {
      const given = labels
        .map((label) => ({
          label,
          first: found.words.findIndex((word) => overlaps(word, label)),
          last: found.words.findLastIndex((word) => overlaps(word, label)),
          senses: inventoryOf(engine.dictionary, label),
        }))
        .filter(({ first, senses }) => first >= 0 && senses.length > 0)
      const givenFor = (word: number): (typeof given)[number] | undefined =>
        given.find(({ first, last }) => first <= word && word <= last)
      const passage = {
        ...found,
        words: found.words.map((word, index) => {
          const own = givenFor(index)
          return own ? { ...word, senses: own.first === own.last ? own.senses : [] } : word
        }),
        entries: [
          ...given.filter(({ first, last }) => first < last),
          ...found.entries.filter(({ first, last }) => !givenFor(first) && !givenFor(last)),
        ],
      }
      const fits = (await engine.method.weigh([passage]))[0].fits.map((own, word) => {
        const senses = givenFor(word)?.senses
        return senses ? new Map(senses.map((sense) => [sense, own.get(sense) ?? 0])) : own
      })
      const settled = new SettledPassage(passage, fits, engine.method.links, engine.settling)
      for (const { label, first } of given) keys.set(label, settled.senseOf(first)?.key)
    }
    answers.push(...labels.map((label) => ({ label, key: keys.get(label) })))
  }
  return scored(engine.dictionary, answers)
}
