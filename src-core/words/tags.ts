import { createRequire } from 'node:module'
import type Compromise from 'compromise/two'
import type { PartOfSpeech } from '../dictionary/dictionary.ts'
import { remembered } from '../remembered.ts'
import { lineOf } from './line.ts'
import type { Passage } from './words.ts'

/** `grammar` is any word that does a grammatical job. */
export type Tag = PartOfSpeech | 'name' | 'grammar'

/** compromise gives a word several tags. The first of these that it has stands for them. */
const TAGS: [theirs: string, ours: Tag][] = [
  ['Pronoun', 'grammar'],
  ['Modal', 'grammar'],
  ['Auxiliary', 'grammar'],
  ['Particle', 'grammar'],
  ['Person', 'name'],
  ['Verb', 'verb'],
  ['Adjective', 'adjective'],
  ['Adverb', 'adverb'],
  ['Noun', 'noun'],
  ['Value', 'adjective'],
]

/** It takes a quarter of a second to load, and a short text seldom needs it under `context`. */
const tagger = remembered(() => createRequire(import.meta.url)('compromise/two') as typeof Compromise)

const tagged = new WeakMap<Passage, Tag[]>()

/** compromise's guess at each word's part of speech. It is slow, so it is worked out only when asked for. */
export function tagsOf(passage: Passage): Tag[] {
  const known = tagged.get(passage)
  if (known) return known

  const { line, starts } = lineOf(passage.text, passage.words, passage.end)
  const tags = starts.map((): Tag => 'noun')
  let at = 0
  let word = 0
  for (const term of tagger()(line).docs.flat()) {
    const start = term.text ? line.indexOf(term.text, at) : -1
    if (start < 0) continue
    at = start + term.text.length
    const tag = TAGS.find(([theirs]) => term.tags?.has(theirs))?.[1] ?? 'grammar'
    for (; word < starts.length && starts[word] < at; word++) tags[word] = tag
  }
  tagged.set(passage, tags)
  return tags
}
