import type { Method } from '../evidence/method.ts'
import type { Option } from '../words/words.ts'
import type { SettledPassage } from './settled-passage.ts'

/** A word's best sense that is unlike its chosen one. For a part of a multiword entry, that is its own best. */
export function rivalOf(settled: SettledPassage, word: number, method: Pick<Method, 'unlike'>): Option {
  const sense = settled.senseOf(word)
  if (!sense) return null
  const own = settled.passage.words[word].senses
  const inEntry = !own.includes(sense)
  const rival = settled
    .ranked(word)
    .find(
      ({ option }) =>
        option &&
        option.synset !== sense.synset &&
        (inEntry ? own.includes(option) : method.unlike(sense, option)),
    )
  return rival?.option ?? null
}
