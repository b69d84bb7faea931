import { headwordOf, type PartOfSpeech, type Sense, type Synset } from '../dictionary.ts'
import type { Article, Entry, Meaning } from './entry.ts'
import { homographsOf } from './homographs.ts'

const LETTERS = { noun: 'n', verb: 'v', adjective: 'a', adverb: 'r' } as const

/** How Webster begins to define a god, a constellation or a nationality, all of which take a capital. */
const NAMING =
  /^(?:An?|The) (?:[\w-]+ ){0,2}(?:god(?:dess)? of|constellation|native or (?:an )?inhabitant of [A-Z])/

/** *Ash* too is "A genus of trees", so these words mark a name only with an etymology in New Latin. */
const TAXON =
  /^(?:An?|The) (?:[\w-]+ ){0,2}(?:genus|family|(?:sub)?order|(?:sub)?class|division|tribe|group) of/

/** An article as it stands under one of its headwords. */
interface Listing {
  readonly word: string
  readonly article: Article
  readonly homograph: number
  readonly proper: boolean
}

/** Files every meaning under each of its headwords. A key gives the headword, its nth entry as that part of speech, and the sense. */
export function sensesOf(entries: readonly Entry[]): { senses: Map<string, Sense[]>; synsets: Synset[] } {
  const senses = new Map<string, Sense[]>()
  const synsets: Synset[] = []
  const rows = new Map<Meaning, number>()

  for (const [headword, listings] of listingsOf(entries)) {
    const filed: Sense[] = []
    const counts = { noun: 0, verb: 0, adjective: 0, adverb: 0 }
    const name = headword.replace(/[\s%]/g, '_')
    for (const { word, article, homograph, proper } of listings) {
      const lemma = word.toLowerCase()
      for (const pos of partsOf(article)) {
        const stem = `webster:${name}.${LETTERS[pos]}${String(++counts[pos])}.`
        for (const meaning of article.meanings) {
          if (meaning.pos ? meaning.pos !== pos : !article.parts.includes(pos)) continue
          const { id, definition, examples, labels } = meaning
          const capitalised = proper || (pos === 'noun' && NAMING.test(definition))
          let synset = rows.get(meaning)
          if (synset === undefined) {
            const words = capitalised ? article.words : article.words.map((each) => each.toLowerCase())
            rows.set(meaning, (synset = synsets.push({ words, definition, examples, labels }) - 1))
          }
          filed.push({ key: stem + id, lemma, pos, synset, count: 0, capitalised, homograph })
        }
      }
    }
    if (filed.length > 0) senses.set(headword, filed)
  }
  return { senses, synsets }
}

function partsOf({ parts, meanings }: Article): Iterable<PartOfSpeech> {
  if (!meanings.some(({ pos }) => pos)) return parts
  return new Set([...parts, ...meanings.flatMap(({ pos }) => pos ?? [])])
}

/** Each headword's own entries, then the run-in phrases that are spelt like it. */
function* listingsOf(entries: readonly Entry[]): Generator<[headword: string, Listing[]]> {
  const own = grouped(entries)
  const phrases = grouped(entries.flatMap((entry) => entry.compounds))

  function takePhrases(headword: string, entered: boolean): Listing[] {
    const group = phrases.get(headword) ?? []
    phrases.delete(headword)
    // A phrase is listed under each of its words, and defined under one. The other listings only lead there.
    const defining = group.filter(({ article }) => !isSignpost(article))
    return (entered || defining.length > 0 ? defining : group).map(({ word, article }) => ({
      word,
      article,
      homograph: 1,
      proper: isTitle(word),
    }))
  }

  for (const [headword, group] of own) {
    const homographs = homographsOf(
      headword,
      group.map(({ article }) => article),
    )
    const listings = group.map(({ word, article }, place): Listing => {
      const { formOf, grammar, etymology } = article.heading
      // "Ash, sing. of Ashes" has its meanings under the plural.
      const plurals = formOf?.singular ? own.get(headwordOf(formOf.lemma)) : undefined
      const plural = plurals?.find((other) => other.article.parts.includes('noun'))
      const taxon = etymology.startsWith('NL.') && TAXON.test(article.meanings.at(0)?.definition ?? '')
      const proper = taxon || /^pr(?:op)?\. [na]/.test(grammar) || isTitle(word)
      return { word, article: plural?.article ?? article, homograph: homographs[place], proper }
    })
    yield [headword, phrases.has(headword) ? [...listings, ...takePhrases(headword, true)] : listings]
  }
  for (const headword of phrases.keys()) yield [headword, takePhrases(headword, false)]
}

function grouped<Kind extends Article>(
  articles: readonly Kind[],
): Map<string, { word: string; article: Kind }[]> {
  const groups = new Map<string, { word: string; article: Kind }[]>()
  for (const article of articles)
    for (const word of article.words) {
      const headword = /^[A-Za-z]+$/.test(word) ? word.toLowerCase() : headwordOf(word)
      const group = groups.get(headword)
      if (!group && headword) groups.set(headword, [{ word, article }])
      else if (group && group.at(-1)?.article !== article) group.push({ word, article })
    }
  return groups
}

function isSignpost({ meanings }: Article): boolean {
  return meanings.length === 1 && /^See (?:.* )?(?:under|in the Vocab)/.test(meanings[0].definition)
}

/** Webster capitalises the first word of every headword, but the last only in a name: *Milky Way*. */
function isTitle(word: string): boolean {
  return /^[A-Z].* [A-Z]\S*$/.test(word)
}
