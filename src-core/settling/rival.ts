import type { Method } from '../evidence/method.ts'
import type { Option } from '../words/words.ts'
import { bestOf } from './evidence.ts'
import type { SettledPassage } from './settled-passage.ts'

/** A word's best second meaning, unlike its chosen one. For a part of a multiword entry, that is its own best sense. */
export function rivalOf(settled: SettledPassage, word: number, method: Pick<Method, 'rivalry'>): Option {
  const sense = settled.senseOf(word)
  if (!sense) return null
  const own = settled.passage.words[word].senses
  const others = settled
    .ranked(word)
    .flatMap(({ option, score }) => (option && option.synset !== sense.synset ? [{ option, score }] : []))
  if (!own.includes(sense)) return others.find(({ option }) => own.includes(option))?.option ?? null

  const rivals = others
    .map(({ option, score }) => {
      const fit = settled.fits[word].get(option) ?? score
      return { option, rivalry: method.rivalry(sense, option, fit, score - fit) }
    })
    .filter(({ rivalry }) => rivalry > -Infinity)
  return rivals.length > 0 ? bestOf(rivals, ({ rivalry }) => rivalry).option : null
}
