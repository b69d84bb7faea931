import type { Candidate } from '../analysis/results.ts'
import { concretenessOf } from '../dictionary/concreteness.ts'
import type { Sense } from '../dictionary/dictionary.ts'
import { bestOf, chancesOf } from '../settling/evidence.ts'
import { isFunctionWord } from '../words/function-words.ts'
import type { Option } from '../words/words.ts'
import type { ReadPassage } from './read-passage.ts'
import { explain, settleAs } from './two-readings.ts'

// Chosen on puns, as the loosest that adds few false candidates to a novel.
/** The least chance for the rival, the greatest likeness of the two senses, and the least log odds of a live figure. */
const RIVAL_CHANCE = 0.15
const LIKENESS = 0.3
const LIVE = -2

/** Nats by which each of the two senses leads in its own reading. The others stay, so that a pin can choose them. */
const LEAD = 2

/** A pun or double meaning: a word whose sense and rival are both well supported, and far apart. One to a passage. */
export async function findDoubles(read: ReadPassage): Promise<Candidate[]> {
  const { dictionary, encoded, ordinary } = read
  const doubles = ordinary.passage.words.flatMap((_, word) => doubleAt(read, word) ?? [])
  if (doubles.length === 0) return []

  const { word, senses } = bestOf(doubles, (double) => encoded.live[double.word][0])
  const pictured = bestOf(senses, (sense) => concretenessOf(dictionary.file(sense.synset)))
  const meant = senses[1 - senses.indexOf(pictured)]
  const leading = (sense: Sense) => (): Map<Option, number> => new Map(ordinary.fits[word]).set(sense, LEAD)
  const candidate = await explain(read, [word], read.fitter.senseVectors([word]), {
    pictured: settleAs(read, 'pictured', [word], leading(pictured)),
    meant: settleAs(read, 'meant', [word], leading(meant)),
  })
  return [{ ...candidate, kind: 'double', confidence: { ...candidate.confidence, kind: candidate.score } }]
}

function doubleAt(read: ReadPassage, word: number): { word: number; senses: Sense[] } | undefined {
  const { senses, encoded, ordinary } = read
  const { form, senses: own } = ordinary.passage.words[word]
  if (encoded.live[word][0] < LIVE || isFunctionWord(form)) return undefined
  const sense = ordinary.senseOf(word)
  if (!sense || !own.includes(sense)) return undefined

  const ranked = ordinary.ranked(word)
  const chances = chancesOf(ranked.map(({ score }) => score))
  const rival = ranked.find(
    ({ option }, index) =>
      option && chances[index] >= RIVAL_CHANCE && senses.cosine(sense.synset, option.synset) < LIKENESS,
  )?.option
  return rival ? { word, senses: [sense, rival] } : undefined
}
