import type { PartOfSpeech } from '../dictionary.ts'
import { domainsOf, registersOf } from './labels.ts'

/** What an entry says before its first definition. */
export interface Heading {
  readonly words: readonly string[]
  /** The abbreviations for its part of speech, such as `v. t. & i.`. */
  readonly grammar: string
  readonly parts: readonly PartOfSpeech[]
  /** The forms that it lists: plurals, tenses, degrees. */
  readonly forms: readonly string[]
  /** For an entry such as *Gave, imp. of Give*, the word of which it is a form. */
  readonly formOf?: { readonly lemma: string; readonly pos: PartOfSpeech; readonly singular: boolean }
  readonly etymology: string
  readonly labels: readonly string[]
  /** The rest of the opening. */
  readonly definition: string
}

/** A headword, its syllables and its pronunciation. A variant may be led in by words such as "or, commonly,". */
const HEADWORD =
  /[\s,;]*(?:(?:or|and|also)\b(?:,[^\\,]*,)?\s+)?([^\\[\]{}()]{1,80}?)\s\\[^\\]*\\(?:\s?\([^()]*\))?/y

/** Brackets, a parenthesis, a form in braces, or an abbreviation for grammar or for the language of a plural. */
const PIECE =
  /[\s,;.:&]*(?:\[((?:[^[\]]|\[[^[\]]*\])*)\]|\(((?:[^()]|\([^()]*\))*)\)|\{([^{}]*)\}|((?:[nvatipfm]|adj|adv|pl|sing|imp|pr|vb|obs|prop|pred|pres|pers|prep|pron|conj|interj|pref|suff|compar|superl|masc|fem|etc|[LEFG]|It|Sp|Gr|Heb|NL)\.|(?:or|[123](?:st|n?d|rd))(?=\s(?:\{|[a-z]+\.))))/y

const FORM_OF =
  /^[^{"]{0,45}?\b(imp|p\. ?p|p\. ?pr|pres|pret|pl|sing|compar|superl)\b\.?,?(?:[ ,&]+(?:a|n|vb)\.)* (?:of|from|fr\.) (?:the verb )?\{([^{}]+)\}/

// prettier-ignore
const PARTS: readonly [PartOfSpeech, RegExp][] = [
  ['noun', /(?<!vb\. |v\. )\bn\.|^pl\./], ['verb', /\bv\./], ['adjective', /\b(?:a|adj)\.|^p\. p\. $/], ['adverb', /\badv\./],
]

export function headingOf(opening: string): Heading {
  const words: string[] = []
  let end = 0
  const next = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = end
    const match = pattern.exec(opening)
    if (match) end = pattern.lastIndex
    return match
  }
  while (opening.includes('\\', end)) {
    const match = next(HEADWORD)
    if (!match) break
    // Each variant may have a part of speech to itself.
    words.push(oneLine(match[1]).replace(/^(?:(?:[a-z]+\.[,;]?|&|or) )+/, ''))
  }

  const start = end
  const forms: string[] = []
  const labels: string[] = []
  let grammar = ''
  let etymology = ''
  for (;;) {
    const piece = next(PIECE) as (string | undefined)[] | null
    if (!piece) {
      // An etymology that is never closed is taken to end with the first line that ends a sentence.
      const unclosed = next(/[\s,;.]*(?:\[[^]*?[.\]](?=\n|$)|\((?=\())/y)
      if (unclosed?.[0].includes('[')) etymology += oneLine(unclosed[0]).replace(/^.*?\[/, '')
      if (unclosed) continue
      // A definition begins on a line of its own, so what is left of the headword's line is a remark.
      const remark = opening.lastIndexOf('\n ', end) < start && !opening.slice(start, end).includes('\n')
      if (remark && !/^[\s,.]*of\s\{/.test(opening.slice(end)) && next(/[^\n[({]*[^\s[({](?=[^]*\n)/y))
        continue
      break
    }
    const [, brackets, parenthesis, form, abbreviation] = piece
    if (abbreviation) grammar += `${abbreviation} `
    else if (form && grammar.includes('pl.')) forms.push(oneLine(form))
    else if (parenthesis) labels.push(...domainsOf(oneLine(parenthesis)))
    else if (brackets) {
      const text = oneLine(brackets)
      if (/^(?:imp|p\. ?pr?|pl|compar|superl|pres)\b(?![^{]* of )[^{]*\{/i.test(text))
        forms.push(...Array.from(text.matchAll(/\{([^{}]+)\}/g), ([, listed]) => listed))
      else if (text.length < 30 && /^(?:Obs|R\.|Colloq|Archaic|Slang|Poet)/.test(text))
        labels.push(...registersOf(text))
      else if (!/^(?:Written|Also|Spel)/.test(text)) etymology += text
    }
  }
  if (grammar.includes('obs.')) labels.push('obsolete')

  const definition = oneLine(opening.slice(end)).replace(/^[ ,;.:]+/, '')
  return {
    words,
    grammar,
    parts: partsOf(grammar),
    forms,
    formOf: formOf(grammar + definition),
    etymology,
    labels,
    definition,
  }
}

const partsByGrammar = new Map<string, PartOfSpeech[]>()

function partsOf(grammar: string): PartOfSpeech[] {
  let parts = partsByGrammar.get(grammar)
  if (!parts) {
    // In "pron. & a." and its like, the definitions are those of the function word.
    const functional = /^(?:pron|prep|conj|interj)\./.test(grammar)
    parts = functional ? [] : PARTS.filter(([, pattern]) => pattern.test(grammar)).map(([pos]) => pos)
    partsByGrammar.set(grammar, parts)
  }
  return parts
}

function formOf(text: string): Heading['formOf'] {
  const match = text.includes('{') && FORM_OF.exec(text)
  if (!match) return undefined
  const [whole, inflection, lemma] = match
  const degree = inflection === 'compar' || inflection === 'superl'
  const noun = (inflection === 'pl' || inflection === 'sing') && !/\b(?:imp|pers|pres)\b/.test(whole)
  return {
    lemma,
    pos: degree ? 'adjective' : noun ? 'noun' : 'verb',
    singular: noun && inflection === 'sing',
  }
}

function oneLine(text: string): string {
  return text.replaceAll('\n', ' ').trim()
}
