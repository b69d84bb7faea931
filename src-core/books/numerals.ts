const CARDINALS = (
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen ' +
  'eighteen nineteen'
).split(' ')
const ORDINALS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth ' +
  'fifteenth sixteenth seventeenth eighteenth nineteenth'
).split(' ')

/** Each takes -y or -ieth. */
const TENS = ['twent', 'thirt', 'fort', 'fift', 'sixt', 'sevent', 'eight', 'ninet']

const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 }

/** Sources of patterns, to be matched without regard to case. */
export const ROMAN = '(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})(?<=[ivxlc])'
export const ORDINAL = ORDINALS.join('|')
const BELOW_TWENTY = `${ORDINAL}|${CARDINALS.join('|')}`
export const NUMBER = `\\d{1,4}|(?:${TENS.join('|')})(?:ieth|y(?:[ -](?:${BELOW_TWENTY}))?)|${BELOW_TWENTY}|${ROMAN}`

/** The value of a number in figures, Roman numerals or words, and 0 for none. */
export function valueOf(number: string): number {
  return number
    .toLowerCase()
    .split(/[ -]/)
    .reduce((sum, word) => sum + valueOfWord(word), 0)
}

function valueOfWord(word: string): number {
  if (/^\d*$/.test(word)) return Number(word)
  if (/^[ivxlc]+$/.test(word)) {
    const digits = [...word].map((letter) => ROMAN_DIGITS[letter])
    return digits.reduce((sum, digit, at) => sum + (digit < digits[at + 1] ? -digit : digit), 0)
  }
  const small = Math.max(CARDINALS.indexOf(word), ORDINALS.indexOf(word))
  return small >= 0 ? small + 1 : (TENS.indexOf(word.replace(/y$|ieth$/, '')) + 2) * 10
}
