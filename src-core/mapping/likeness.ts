/** The three kinds of evidence that two senses of one word, in two dictionaries, are the same. */
import { rarityOf, type Dictionary, type Sense } from '../dictionary/dictionary.ts'
import type { GlossEncoder } from '../evidence/context/glosses.ts'
import { dot } from '../evidence/context/vectors.ts'
import { senseActivator } from '../evidence/network/mapping.ts'
import type { NetworkOptions } from '../evidence/network/options.ts'

/** For each of one dictionary's senses and each of the other's, some numbers that rise as they are more alike. */
export type Likeness = (ours: readonly Sense[], theirs: readonly Sense[]) => Promise<number[][][]>

/** Lesk's measure: the words that two definitions share, the rarer counting for more. */
export function byOverlap(from: Dictionary, to: Dictionary): Likeness {
  return async (ours, theirs) => {
    const others = theirs.map((sense) => weightedWords(to, sense))
    return ours.map((sense) => {
      const own = [...weightedWords(from, sense)]
      // The first word shared says most, and each further one less.
      return others.map((other) => [
        Math.sqrt(own.reduce((sum, [word, weight]) => sum + weight * (other.get(word) ?? 0), 0)),
      ])
    })
  }
}

/** Two dictionaries number their terms differently, so they meet by name. The weights make a unit vector. */
function weightedWords(dictionary: Dictionary, { synset, lemma }: Sense): Map<string, number> {
  const terms = dictionary.terms(synset).filter((term) => !lemma.split(' ').includes(dictionary.term(term)))
  const length = Math.hypot(...Array.from(terms, (term) => rarityOf(dictionary, term)))
  return new Map(Array.from(terms, (term) => [dictionary.term(term), rarityOf(dictionary, term) / length]))
}

/** How active each sense of `to` is once its network has been primed with a definition, and how far behind the best. */
export function byActivation(from: Dictionary, to: Dictionary, options?: NetworkOptions): Likeness {
  const activate = senseActivator(from, to, options)
  return async (ours, theirs) =>
    ours.map((sense) => {
      const activations = activate(sense, theirs)
      return activations.map((activation) => [activation, activation - Math.max(...activations)])
    })
}

/** The cosine of the two definitions' embeddings, and their overlap. With the headword, all would look alike. */
export function byEncoder(from: Dictionary, to: Dictionary, encode: GlossEncoder): Likeness {
  const overlap = byOverlap(from, to)
  const definitions = (dictionary: Dictionary, senses: readonly Sense[]): string[] =>
    senses.map(({ synset }) => dictionary.synset(synset).definition)
  return async (ours, theirs) => {
    const vectors = await encode([...definitions(from, ours), ...definitions(to, theirs)])
    return (await overlap(ours, theirs)).map((row, a) =>
      row.map((shared, b) => [dot(vectors[a], vectors[ours.length + b]), ...shared]),
    )
  }
}
