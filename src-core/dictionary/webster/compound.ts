import type { PartOfSpeech } from '../dictionary.ts'
import type { Article, Meaning } from './entry.ts'
import type { Heading } from './heading.ts'

const ADVERBIAL =
  /^(?:about|above|after all|against|all (?!saints|souls|fools|fours)\w+|as|at|before|behind|beyond|by|for|from|if|in|into|not|of|off|on|out of|so|to|under|up to|upon|with|within|without) /i

/** "To" and a verb with more after it. Phrases such as *to boot* and *to a hair* are adverbs. */
const INFINITIVE = /^to (?!(?:an?|the|all|one's|and|no|some|this|that) )(?=\S+ )/i

/** A phrase that is run in under a headword, such as *Coral reef* or *To give up*. */
export function compoundOf(
  names: readonly string[],
  meanings: readonly Meaning[],
  heading: Heading,
): Article | undefined {
  // A closing parenthesis shows a paragraph broken in mid-sentence, before a mere reference.
  if (meanings.length === 0 || names.length === 0 || meanings[0].definition.startsWith(')')) return undefined
  const pos = partOf(names[0], meanings[0].definition, heading)
  const words = names
    .map((name) =>
      name
        .replace(/["*`]|\([^)]*\)|[,.;:!?]+$/g, '')
        .replace(/ {2,}/g, ' ')
        .trim(),
    )
    .map((name) => name.replace(pos === 'verb' ? /^to /i : /^(?:the|an?) (?=\S+ )/i, ''))
    // A lone word is half of a shortened pair, as in "{Norway} or {Riga pine}", or has an entry of its own.
    .filter(
      (word) => /^[\p{L}\d'][\p{L}\d'.,&]*(?:[ -][\p{L}\d'.,&]+)+$/u.test(word) && !word.endsWith(' etc'),
    )
  return words.length > 0 ? { words, parts: [pos], meanings } : undefined
}

function partOf(name: string, definition: string, { parts }: Heading): PartOfSpeech {
  if (INFINITIVE.test(name)) return 'verb'
  if (ADVERBIAL.test(name)) return 'adverb'
  if (/^(?:An?|The|One|Any|Th[oa]\w+) /.test(definition)) return 'noun'
  if (definition.startsWith('To ') && parts.includes('verb')) return 'verb'
  if (/^\S+-\w+ed$/.test(name)) return 'adjective'
  // Phrases under adverbs, prepositions and conjunctions mostly serve as adverbs.
  return parts[0] === 'adverb' ||
    (parts.length === 0 && !/^(?:See|Same) /.test(definition) && /^\S+ (?:and|as|of|to) /.test(name))
    ? 'adverb'
    : 'noun'
}
