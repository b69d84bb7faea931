import { Overlap } from '../evidence/overlap.ts'
import { remembered } from '../remembered.ts'
import { bestOf } from '../settling/evidence.ts'
import { headwordOf, type Dictionary, type PartOfSpeech, type Sense } from './dictionary.ts'

/** Two definitions of one word always share the word, which is worth 0.16. Past this they share more than chance. */
const LEAST_OVERLAP = 0.2

/** WordNet's files for acts, verbs of change, adjectives and adverbs: the plainest of each part of speech. */
const USUAL_FILES: Record<PartOfSpeech, number> = { noun: 4, verb: 30, adjective: 0, adverb: 2 }

interface Borrowed {
  readonly sense: Sense
  readonly file: number
  readonly neighbours: Uint32Array
}

/**
 * Gives each sense of a dictionary that stands over WordNet the count, file and neighbours of the WordNet sense that
 * it overlaps most. One with no such sense takes the file of the first word of its kind in its definition. In a
 * large dictionary such a sense is mostly rare, but a scholar lists one in a glossary because the book uses it.
 */
export function borrowing(base: Dictionary, plain: Dictionary, unmatched: 'rare' | 'common'): Dictionary {
  const overlap = new Overlap(plain)
  const isOwn = (row: number): boolean => row >= base.synsetCount

  function fileByDefinition({ synset, pos, lemma }: Sense): number {
    const words = Array.from(plain.terms(synset), plain.term).filter(
      (word) => !lemma.split(' ').includes(word),
    )
    const first = words.map((word) => commonestOf(base.senses(word))).find((sense) => sense?.pos === pos)
    return first ? base.file(first.synset) : USUAL_FILES[pos]
  }

  function borrow(sense: Sense): Borrowed {
    const kin = base.senses(headwordOf(sense.lemma)).filter(({ pos }) => pos === sense.pos)
    const like = kin.length > 0 ? bestOf(kin, (each) => overlap.between(sense, each)) : undefined
    return like && overlap.between(sense, like) >= LEAST_OVERLAP
      ? {
          sense: countedAs(sense, like),
          file: base.file(like.synset),
          neighbours: Uint32Array.of(like.synset, ...base.neighbours(like.synset)),
        }
      : {
          sense: countedAs(sense, unmatched === 'rare' ? undefined : commonestOf(kin)),
          file: fileByDefinition(sense),
          neighbours: new Uint32Array(),
        }
  }

  const borrowed = remembered(borrow)
  const counted = (sense: Sense): Sense => (isOwn(sense.synset) ? borrowed(sense).sense : sense)
  /** A row's spellings share what the first of them borrows. */
  const atRow = remembered((row: number): Borrowed => {
    const senses = plain.synset(row).words.flatMap((word) => plain.entry(headwordOf(word)))
    return borrowed(senses.filter(({ synset }) => synset === row)[0])
  })

  return {
    ...plain,
    entry: (headword) => plain.entry(headword).map(counted),
    senses: (headword) => plain.senses(headword).map(counted),
    sense(key) {
      const sense = plain.sense(key)
      return sense && counted(sense)
    },
    file: (row) => (isOwn(row) ? atRow(row).file : base.file(row)),
    neighbours: (row) => (isOwn(row) ? atRow(row).neighbours : base.neighbours(row)),
  }
}

function countedAs(sense: Sense, lender: Sense | undefined): Sense {
  return { ...sense, count: lender?.count ?? 0, lender: lender?.key }
}

function commonestOf(senses: readonly Sense[]): Sense | undefined {
  return senses.length > 0 ? bestOf(senses, ({ count }) => count) : undefined
}
