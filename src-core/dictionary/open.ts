import { headwordOf, PARTS_OF_SPEECH, type Dictionary, type Sense } from './dictionary.ts'
import { readLists, readStrings, unpack } from './packed.ts'

/** The first of `count` sorted rows that is not before `wanted`. */
function rowFrom(wanted: string, count: number, valueAt: (row: number) => string): number {
  let low = 0
  for (let high = count; low < high;) {
    const middle = (low + high) >> 1
    if (valueAt(middle) < wanted) low = middle + 1
    else high = middle
  }
  return low
}

/**
 * Opens what `compileDictionary` wrote. Entries are decoded when first asked for. One that was compiled over a base
 * knows only its own rows and terms, until `layered` joins the two.
 */
export function openDictionary(file: Uint8Array): Dictionary {
  const columns = unpack(file)
  const [headword, key, lemma, gloss, termName] = ['headwords', 'keys', 'lemmas', 'glosses', 'termNames'].map(
    (name) => readStrings(columns, name),
  )
  const { firstSenses, keyOrder } = columns
  const [firstRow, firstTerm] = columns.firsts
  const irregulars = new Map(
    JSON.parse(readStrings(columns, 'irregulars')(0)) as [form: string, lemmas: string[]][],
  )
  const opened = new Map<string, readonly Sense[]>()
  const headwordCount = firstSenses.length - 1

  function lists(name: string): (row: number) => Uint32Array {
    const list = readLists(columns, name)
    return (row) => list(row - firstRow)
  }

  function readSense(row: number): Sense {
    return {
      key: key(row),
      lemma: lemma(row),
      pos: PARTS_OF_SPEECH[columns.partsOfSpeech[row]],
      synset: firstRow + columns.synsets[row],
      count: columns.counts[row],
      capitalised: columns.capitalised[row] === 1,
      homograph: columns.homographs[row],
    }
  }

  function senses(wanted: string): readonly Sense[] {
    const known = opened.get(wanted)
    if (known) return known
    const row = rowFrom(wanted, headwordCount, headword)
    if (row === headwordCount || headword(row) !== wanted) return []
    const first = firstSenses[row]
    const found = Array.from({ length: firstSenses[row + 1] - first }, (_, index) => readSense(first + index))
    opened.set(wanted, found)
    return found
  }

  const name = readStrings(columns, 'name')(0)
  return {
    name,
    size: { name, bytes: columns.glosses.length, headwords: headwordCount, senses: keyOrder.length },
    synsetCount: firstRow + columns.files.length,
    termTotal: columns.termCounts.length,
    headwords: () => Array.from({ length: headwordCount }, (_, row) => headword(row)),
    entry: senses,
    senses,
    continues(words) {
      const row = rowFrom(`${words} `, headwordCount, headword)
      return row < headwordCount && headword(row).startsWith(`${words} `)
    },
    compounds(words) {
      const [first, end] = [' ', '!'].map((next) => rowFrom(words + next, headwordCount, headword))
      return Array.from({ length: end - first }, (_, index) => headword(first + index))
    },
    irregular: (form, pos) => irregulars.get(`${pos} ${form}`) ?? [],
    sense(wanted) {
      const place = rowFrom(wanted, keyOrder.length, (each) => key(keyOrder[each]))
      if (place === keyOrder.length) return undefined
      return senses(headwordOf(lemma(keyOrder[place]))).find((sense) => sense.key === wanted)
    },
    synset(row) {
      const [words, labels, definition, ...examples] = gloss(row - firstRow).split('\n')
      return { words: words.split('\t'), definition, examples, labels: labels ? labels.split('\t') : [] }
    },
    file: (row) => columns.files[row - firstRow],
    neighbours: lists('neighbours'),
    terms: lists('terms'),
    repeats: lists('repeats'),
    exampleTerms: lists('exampleTerms'),
    term: (term) => termName(term - firstTerm),
    termCount: (term) => columns.termCounts[term],
  }
}
