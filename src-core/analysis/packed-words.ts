import type { WordResult } from './results.ts'

/** Words in columns, which take a fifth of the room and load at once. Strings are places in `strings`, or 0 for none. */
export interface PackedWords {
  readonly strings: string[]
  readonly starts: Uint32Array
  readonly ends: Uint32Array
  readonly lemmas: Uint32Array
  readonly pos: Uint32Array
  readonly senses: Uint32Array
  readonly rivals: Uint32Array
  /** In thousandths, or -1 for none. */
  readonly metaphor: Int16Array
}

export function packWords(words: readonly WordResult[]): PackedWords {
  const places = new Map([['', 0]])
  const column = (name: 'lemma' | 'pos' | 'sense' | 'rival'): Uint32Array =>
    Uint32Array.from(words, (word) => {
      const place = places.get(word[name] ?? '') ?? places.size
      places.set(word[name] ?? '', place)
      return place
    })
  const columns = {
    lemmas: column('lemma'),
    pos: column('pos'),
    senses: column('sense'),
    rivals: column('rival'),
  }
  return {
    ...columns,
    strings: [...places.keys()],
    starts: Uint32Array.from(words, (word) => word.start),
    ends: Uint32Array.from(words, (word) => word.end),
    metaphor: Int16Array.from(words, ({ metaphor }) =>
      metaphor === null ? -1 : Math.round(metaphor * 1000),
    ),
  }
}

/** The words for which `wanted` holds of their place in the columns. */
export function unpackWords(
  packed: PackedWords,
  wanted: (index: number) => boolean = () => true,
): WordResult[] {
  const { strings, starts, ends, lemmas, pos, senses, rivals, metaphor } = packed
  const words: WordResult[] = []
  for (let index = 0; index < starts.length; index++) {
    if (!wanted(index)) continue
    words.push({
      start: starts[index],
      end: ends[index],
      lemma: strings[lemmas[index]],
      pos: strings[pos[index]],
      sense: strings[senses[index]] || null,
      rival: strings[rivals[index]] || null,
      metaphor: metaphor[index] < 0 ? null : metaphor[index] / 1000,
    })
  }
  return words
}

export function metaphorRelated(packed: PackedWords): WordResult[] {
  return unpackWords(packed, (index) => packed.metaphor[index] >= 500)
}

export function stringsIn(sections: readonly PackedWords[]): ReadonlySet<string> {
  return new Set(sections.flatMap(({ strings }) => strings))
}
