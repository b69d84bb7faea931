import { NUMBER, ORDINAL, valueOf } from './numerals.ts'

/** What a line such as "CHAPTER 1. Loomings.", "Epilogue" or "IV." would mean as a heading. */
export interface Label {
  /** A unit is a word with a number, a name stands alone, and a numeral is a number with no word. */
  readonly form: 'unit' | 'name' | 'numeral'
  /** The word in lower case: "chapter", "epilogue". Empty for a numeral. */
  readonly word: string
  readonly number: number
  /** What follows: "Loomings." */
  readonly title: string
  /** Whether the line could not well be a sentence. */
  readonly sure: boolean
}

/** Units that hold other divisions. */
const OUTER_UNITS = ['volume', 'vol', 'series', 'book', 'part', 'act']
const UNIT = [
  ...OUTER_UNITS,
  'chapter',
  'chap',
  'canto',
  'stave',
  'letter',
  'scene',
  'section',
  'sonnet',
].join('|')
const NAME =
  'advertisement|afterword|appendix|conclusion|dedication|dramatis person(?:ae|æ)|envoi|epilogue|etymology|' +
  'extracts|finale|foreword|glossary|induction|interlude|introduction|postscript|preface|prelude|prologue'

/** Old novels give a chapter a summary for a title, but three lines of it are rare. */
export const LONGEST_HEADING = 200

/** A line with no label passes for a title only if it is this short. */
const LONGEST_TITLE = 80

const REST = String.raw`(?![\p{L}\p{N}'’])(?<rest>.*)$`
const PATTERNS: readonly (readonly [Label['form'], RegExp])[] = [
  ['unit', new RegExp(String.raw`^(?<word>${UNIT})\.? (?:the )?(?<number>${NUMBER})${REST}`, 'iu')],
  ['unit', new RegExp(`^(?:the )?(?<number>${ORDINAL}) (?<word>${UNIT})${REST}`, 'iu')],
  ['name', new RegExp(`^(?:the |author['’]s )?(?:(?<number>${ORDINAL}) )?(?<word>${NAME})${REST}`, 'iu')],
  ['numeral', /^(?<number>\d{1,4}|[IVXLC]{1,9})(?<rest>\.?|\. .*)$/],
]

const MINOR_WORD = /^(?:a|an|and|as|at|but|by|de|for|from|in|into|nor|of|on|or|the|to|upon|with)$/

export function labelOf(text: string): Label | null {
  if (text.length > LONGEST_HEADING || !/^\w/.test(text)) return null
  for (const [form, pattern] of PATTERNS) {
    const parts = pattern.exec(text)?.groups
    if (!parts) continue
    const title = parts.rest.replace(/^[ .:—–-]+/, '')
    const isSetOff = /^ ?[.:—–(]|^ -|^--/.test(parts.rest)
    if (title && !/^["'“‘([]?[\p{Lu}\p{N}]/u.test(title)) return null
    if (title && form !== 'unit' && !(isSetOff && isTitleCase(title))) return null
    const sure = /^\p{Lu}/u.test(text) && (!title || (isSetOff && isTitleCase(title)))
    return { form, word: parts.word?.toLowerCase() ?? '', number: valueOf(parts.number ?? ''), title, sure }
  }
  return null
}

export function isOuterUnit(label: Label | null | undefined): boolean {
  return OUTER_UNITS.includes(label?.word ?? '')
}

/** Whether a line is set as titles are: short, and in capitals or else in Title Case with no closing stop. */
export function looksLikeTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE || !/^\p{Lu}[^\n]*[^\n,;:—-]$/u.test(text)) return false
  if (!/\p{Ll}/u.test(text)) return true
  return isTitleCase(text) && !/[.!?]["'”’]?$/.test(text) && !MINOR_WORD.test(text.split(' ').at(-1)!)
}

function isTitleCase(text: string): boolean {
  return text.split(' ').every((word) => !/^\P{L}*\p{Ll}/u.test(word) || MINOR_WORD.test(word))
}
