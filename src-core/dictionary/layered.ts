import type { Dictionary, Sense } from './dictionary.ts'

/** Whose senses a word has: the other dictionary's alone, WordNet's only where the other has none, or both. */
export type Mix = 'alone' | 'first' | 'added'

/** Joins a dictionary to the WordNet that it was compiled over. */
export function layered(base: Dictionary, layer: Dictionary, mix: Mix): Dictionary {
  const holder = (row: number): Dictionary => (row < base.synsetCount ? base : layer)

  function senses(headword: string): readonly Sense[] {
    const own = layer.senses(headword)
    if (mix === 'added') return [...own, ...base.senses(headword)]
    return mix === 'alone' || own.length > 0 ? own : base.senses(headword)
  }

  return {
    ...layer,
    name: mix === 'alone' ? layer.name : `${layer.name} ${mix === 'added' ? 'and' : 'before'} ${base.name}`,
    senses,
    continues: (words) => layer.continues(words) || (mix !== 'alone' && base.continues(words)),
    compounds: (words) => [
      ...new Set([...layer.compounds(words), ...(mix === 'alone' ? [] : base.compounds(words))]),
    ],
    irregular: (form, pos) => [...new Set([...base.irregular(form, pos), ...layer.irregular(form, pos)])],
    sense: (key) => layer.sense(key) ?? base.sense(key),
    synset: (row) => holder(row).synset(row),
    file: (row) => holder(row).file(row),
    neighbours: (row) => holder(row).neighbours(row),
    terms: (row) => holder(row).terms(row),
    repeats: (row) => holder(row).repeats(row),
    exampleTerms: (row) => holder(row).exampleTerms(row),
    term: (term) => (term < base.termTotal ? base : layer).term(term),
    termCount: (term) => layer.termCount(term) + (term < base.termTotal ? base.termCount(term) : 0),
  }
}
