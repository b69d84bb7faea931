import type { Lexicon } from '../words/morphology.ts'
import {
  headwordOf,
  PARTS_OF_SPEECH,
  type Dictionary,
  type PartOfSpeech,
  type Sense,
  type Synset,
} from './dictionary.ts'
import { pack, packLists, packStrings } from './packed.ts'
import { termColumns } from './terms.ts'

/** A dictionary as read from its makers' files. */
export interface DictionarySource {
  readonly name: string
  /** In the dictionary's order. `synset` is a place in `synsets`. */
  readonly senses: readonly Sense[]
  /** No text holds a line break, nor a word or label a tab. Only WordNet has files and neighbours. */
  readonly synsets: readonly (Synset & { readonly file?: number; readonly neighbours?: number[] })[]
  readonly irregulars: readonly { pos: PartOfSpeech; form: string; lemmas: string[] }[]
}

/** Lays a dictionary out in the packed form that `openDictionary` reads. Its rows and terms follow those of `base`. */
export function compileDictionary(source: DictionarySource, base?: Dictionary): Uint8Array {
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
  const own: Lexicon = {
    senses: (headword) => entries.get(headword) ?? [],
    irregular: (form, pos) => irregulars.get(`${pos} ${form}`) ?? [],
  }
  const keys = senses.map((sense) => sense.key)

  return pack({
    ...packStrings('name', [source.name]),
    ...packStrings('headwords', headwords),
    firstSenses: Uint32Array.from(firstSenses),
    firsts: Uint32Array.of(base?.synsetCount ?? 0, base?.termTotal ?? 0),
    ...packStrings('keys', keys),
    keyOrder: Uint32Array.from([...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : 1))),
    ...packStrings(
      'lemmas',
      senses.map((sense) => sense.lemma),
    ),
    homographs: Uint8Array.from(senses, (sense) => sense.homograph),
    partsOfSpeech: Uint8Array.from(senses, (sense) => PARTS_OF_SPEECH.indexOf(sense.pos)),
    synsets: Uint32Array.from(senses, (sense) => sense.synset),
    counts: Uint32Array.from(senses, (sense) => sense.count),
    capitalised: Uint8Array.from(senses, (sense) => Number(sense.capitalised)),
    ...packStrings(
      'glosses',
      source.synsets.map(({ words, labels, definition, examples }) =>
        [words.join('\t'), labels.join('\t'), definition, ...examples].join('\n'),
      ),
    ),
    files: Uint8Array.from(source.synsets, (synset) => synset.file ?? 0),
    ...packLists(
      'neighbours',
      source.synsets.map((synset) => synset.neighbours ?? []),
    ),
    ...termColumns(source.synsets, own, base),
    ...packStrings('irregulars', [JSON.stringify([...irregulars])]),
  })
}
