/** Accents, by the sign that GCIDE writes before a letter: `['e]`, `[=a]`. */
// prettier-ignore
const ACCENTS: Record<string, string> = {
  "'": '\u0301', '`': '\u0300', '^': '\u0302', '"': '\u0308', '~': '\u0303', '=': '\u0304', '-': '\u0304',
  '.': '\u0307', ',': '\u0327', '*': '\u030a',
}

const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmat sigma tau upsilon phi chi psi omega'

// prettier-ignore
const NAMED = new Map([
  ...Object.entries({
    ae: 'æ', AE: 'Æ', oe: 'œ', OE: 'Œ', '=ae': 'ǣ', aum: 'ä', eum: 'ë', ium: 'ï', oum: 'ö', uum: 'ü', imac: 'ī', amac: 'ā',
    emac: 'ē', omac: 'ō', umac: 'ū', add: 'a', udd: 'u', asl: 'ā', '=oo': 'ōō', 'oo^': 'ŏŏ', eth: 'ð', thorn: 'þ', yogh: 'ȝ',
    th: 'th', ng: 'ng', filig: 'fi', fllig: 'fl', ffllig: 'ffl', dsdot: 'ḍ', lsdot: 'ḷ', tsdo: 'ṭ', nsdot: 'ṇ', zdot: 'ż',
    mdot: 'ṁ', digamma: 'ϝ', asper: 'ʽ', deg: '°', min: '′', sec: '″', prime: '′', bprime: '′', sect: '§', para: '¶',
    pounds: '£', cent: '¢', root: '√', cuberoot: '∛', times: '×', div: '÷', divby: '÷', middot: '·', rarr: '→', larr: '←',
    bar: '|', flat: '♭', sharp: '♯', natural: '♮', dagger: '†', dag: '†', Dagger: '‡', asterism: '⁂', hand: '☞',
    crescent: '˘', breve: '˘', ounceap: '℥', ldqo: '"', rdqo: '"', lbrace2: '(', rbrace2: ')', nbsp: ' ', break: ' ',
    colret: ' ', Aries: '♈', Taurus: '♉', Gemini: '♊', Cancer: '♋', Leo: '♌', Virgo: '♍', Libra: '♎', Scorpio: '♏',
    Sagittarius: '♐', Capricorn: '♑', Aquarius: '♒', Pisces: '♓',
  }),
  ...GREEK.split(' ').flatMap((name, place): [string, string][] => {
    const letter = String.fromCharCode('α'.charCodeAt(0) + place)
    const capital = letter.toUpperCase()
    return [[name, letter], [name[0].toUpperCase() + name.slice(1), capital], [name.toUpperCase(), capital]]
  }),
])

/** Turns GCIDE's bracket codes into the characters they stand for. Other brackets stay. */
export function decoded(text: string): string {
  if (!text.includes('[')) return text
  return text.replace(
    /\[([^\s[\]]{2,11})\]/g,
    (whole, code: string) => NAMED.get(code) ?? built(code) ?? whole,
  )
}

function built(code: string): string | undefined {
  if (/^[a-z]\^$/i.test(code)) return `${code[0]}\u0306`.normalize()
  if (/^['`^"~=.,*-][a-z]$/i.test(code)) return (code[1] + ACCENTS[code[0]]).normalize()
  return /^frac(?:(\d+)x(\d+)|(\d)(\d+))$/.exec(code)?.slice(1).filter(Boolean).join('/')
}
