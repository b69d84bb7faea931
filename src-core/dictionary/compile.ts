import { isFunctionWord } from '../words/function-words.ts'
import { ownSenses, type Lexicon } from '../words/morphology.ts'
import { headwordOf, PARTS_OF_SPEECH, type PartOfSpeech, type Sense, type Synset } from './dictionary.ts'
import { pack, packLists, packStrings } from './packed.ts'

/** A dictionary as read from its makers' files. */
export interface DictionarySource {
  readonly name: string
  /** In the dictionary's order. */
  readonly senses: readonly Sense[]
  readonly synsets: readonly (Synset & { readonly file: number; readonly neighbours: number[] })[]
  readonly irregulars: readonly { pos: PartOfSpeech; form: string; lemmas: string[] }[]
}

/** Lays a dictionary out in the packed form that `openDictionary` reads. */
export function compileDictionary(source: DictionarySource): Uint8Array {
  const entries = new Map<string, Sense[]>()
  for (const sense of source.senses) {
    const headword = headwordOf(sense.lemma)
    entries.set(headword, [...(entries.get(headword) ?? []), sense])
  }
  const irregulars = new Map<string, string[]>()
  for (const { pos, form, lemmas } of source.irregulars) {
    const key = `${pos} ${headwordOf(form)}`
    irregulars.set(key, [...(irregulars.get(key) ?? []), ...lemmas.map(headwordOf)])
  }

  const headwords = [...entries.keys()].sort()
  const senses: Sense[] = []
  const firstSenses = [0, ...headwords.map((headword) => senses.push(...(entries.get(headword) ?? [])))]
  const { terms, names, counts } = indexTerms(source.synsets, {
    senses: (headword) => entries.get(headword) ?? [],
    irregular: (form, pos) => irregulars.get(`${pos} ${form}`) ?? [],
  })

  return pack({
    ...packStrings('name', [source.name]),
    ...packStrings('headwords', headwords),
    firstSenses: Uint32Array.from(firstSenses),
    ...packStrings(
      'keys',
      senses.map((sense) => sense.key),
    ),
    partsOfSpeech: Uint8Array.from(senses, (sense) => PARTS_OF_SPEECH.indexOf(sense.pos)),
    synsets: Uint32Array.from(senses, (sense) => sense.synset),
    counts: Uint32Array.from(senses, (sense) => sense.count),
    capitalised: Uint8Array.from(senses, (sense) => Number(sense.capitalised)),
    ...packStrings(
      'glosses',
      source.synsets.map(({ words, definition, examples }) =>
        [words.join('\t'), definition, ...examples].join('\n'),
      ),
    ),
    files: Uint8Array.from(source.synsets, (synset) => synset.file),
    ...packLists(
      'neighbours',
      source.synsets.map((synset) => synset.neighbours),
    ),
    ...packLists('terms', terms),
    ...packStrings('termNames', names),
    termCounts: Uint32Array.from(counts),
    ...packStrings('irregulars', [JSON.stringify([...irregulars])]),
  })
}

/** Numbers the content words of every entry by their commonest lemma, so that *trees* meets *tree*. */
function indexTerms(
  synsets: readonly Synset[],
  lexicon: Lexicon,
): { terms: number[][]; names: string[]; counts: number[] } {
  const lemmas = new Map<string, string>()
  function lemmaOf(form: string): string {
    let lemma = lemmas.get(form)
    if (lemma === undefined) {
      lemma = ownSenses(lexicon, form).sort((a, b) => b.count - a.count)[0]?.lemma ?? form
      lemmas.set(form, lemma)
    }
    return lemma
  }

  const numbers = new Map<string, number>()
  const counts: number[] = []
  const terms = synsets.map(({ words, definition }) => {
    const forms =
      [...words, definition]
        .join(' ')
        .toLowerCase()
        .match(/[a-z]{2,}/g) ?? []
    return [...new Set(forms.filter((form) => !isFunctionWord(form)).map(lemmaOf))].map((lemma) => {
      const term = numbers.get(lemma) ?? numbers.size
      numbers.set(lemma, term)
      counts[term] = (counts[term] ?? 0) + 1
      return term
    })
  })
  return { terms, names: [...numbers.keys()], counts }
}
