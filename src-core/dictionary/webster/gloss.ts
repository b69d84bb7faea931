import { domainsOf, isDomain, registersOf } from './labels.ts'

export interface Gloss {
  readonly definition: string
  readonly labels: string[]
  readonly quotations: string[]
  /** The editors' own examples, which follow "as,". */
  readonly illustrations: string[]
}

/** Two hyphens, then names, titles and numbers up to a full stop: `--Beau. & Fl.`, `--2 Kings vi. 16.` */
const AUTHOR =
  /--(?: (?=[A-Z]\S*\.$))?((?:\p{Lu}|\d|de |d')[^\s"[;]*(?: (?:[\p{Lu}\d(&.][^\s"[;]*|[ivxlc]+[.,]|of|the|de|and|on|in|to|von|van)){0,12})(?:$|(?<=[.)])(?=[ ;]|$)|(?= ?["[;]))/gu
const QUOTATION = new RegExp(
  `(?<=^|[.;:,?!\\])] ?|" )"([^"]+)"[.,]? ?(?:\\[[^\\]]*\\] )?${AUTHOR.source}|(?<=[.\\]"] )"([^"]+)"\\.?(?= ?(?:$|["[]))`,
  'gu',
)
const BRACKETS = / ?\[((?:[^[\]]|\[[^[\]]*\])*)(?:\]|$)/g

/** Words that take up the definition again after an illustration. */
const RESUMES =
  /^(?:--|(?:hence|also|esp|especially|specif|specifically|sometimes|often|and|or|but|used|opposed|fig)\b)/i

/** Takes the text of one sense apart. */
export function glossOf(passage: string): Gloss {
  const labels: string[] = []
  const quotations: string[] = []
  const illustrations: string[] = []
  let text = passage

  // Derivatives with no definition trail the last sense, in syllables: -- {Book"ish*ly}, adv.
  if (text.includes('-- '))
    text = text.replace(
      / ?-- (?:\{[^}]*["*`][^}]*\}|\{[^}]*\}(?: \([^)]*\))?, ?(?:n|a|adv)\.|[A-Z]\w*["*`]\w).*/,
      '',
    )
  if (text.includes('"'))
    text = text.replace(QUOTATION, (whole, quoted?: string, author?: string, unsigned?: string) => {
      quotations.push(signed(quoted ?? unsigned ?? '', author))
      return /"[.,]? ?(\[[^\]]*\]) --/.exec(whole)?.[1] ?? ''
    })
  if (text.includes('--')) text = text.replace(AUTHOR, '')
  if (text.includes('['))
    text = text.replace(BRACKETS, (_, inside: string) => {
      labels.push(...registersOf(inside))
      // A sign in brackets is the thing defined: "formed thus [:]".
      return /^[^\p{L}\d\s?]{1,2}$/u.test(inside) ? ` (${inside})` : ''
    })
  text = withoutLeadingLabels(text, labels)
  if (text.includes('('))
    text = text.replace(/ \(([A-Z][A-Za-z.& ]+)\)/g, (whole, inside: string) => {
      if (!isDomain(inside)) return whole
      labels.push(...domainsOf(inside))
      return ''
    })
  if (text.includes('as,')) text = withoutIllustrations(text, illustrations)
  return { definition: finished(text), labels, quotations, illustrations }
}

/** A quotation that has a paragraph to itself, on one line with its author. */
export function quotationOf(passage: string): string {
  const text = passage.replace(/ ?-- \{.*/, '')
  const dash = text.search(/--(?:(?! )(?!.*--\S)|(?<= {2}--))(?=.{2,70}$)/)
  return dash < 0 ? plain(text) : signed(text.slice(0, dash), text.slice(dash + 2))
}

function signed(text: string, author?: string): string {
  if (!author) return plain(text)
  const name = plain(author).replace(/ ?\.$/, '')
  return `${plain(text)} —${name === 'Shak' ? 'Shakespeare' : name}`
}

/** Before a definition may stand domains, "Fig.:", a number such as "pl.", its own plural and a pronunciation. */
function withoutLeadingLabels(passage: string, labels: string[]): string {
  const leader =
    /[ ,.;:&]*(?:\(([^()]*)\)|((?:Hence,? )?[Ff]ig(?:\.|uratively)[:,]|Fig\.)|(?:[Pp]l|sing|n|a|v|t|i|adv)\.(?: \{[^}]*\})?)/y
  let end = 0
  for (let match = leader.exec(passage); match; match = leader.exec(passage)) {
    const [, parenthesis, figurative] = match as (string | undefined)[]
    if (figurative) labels.push('figurative')
    if (parenthesis) {
      const domains = domainsOf(parenthesis)
      // A remark is prose, and stays. A pronunciation or a Latin name goes, as does what completes a phrase.
      const remark =
        /^[A-Za-z]+,? [^"*]*$/.test(parenthesis) && !/[,.]/.test(passage.charAt(leader.lastIndex))
      if (domains.length === 0 && remark) break
      labels.push(...domains)
    }
    end = leader.lastIndex
  }
  return passage.slice(end)
}

function withoutIllustrations(text: string, illustrations: string[]): string {
  // An illustration runs to the end of its sentence. A full stop after a lone capital or a title ends none.
  return text.replace(
    /[;,:] (?:-- )?as, (.*?)(?=(?<!\b(?:[A-Z]|St|Mrs?|Dr|e|g))\. +[A-Z(]|\.? *$)/g,
    (_, run: string) => {
      const clauses = `as, ${run}`.split(/; |,? (?=-- )/)
      let kept = ''
      let illustrating = false
      for (const [place, clause] of clauses.entries()) {
        if (clause.startsWith('as, ')) illustrating = true
        // What stands just before another "as," is the definition that it illustrates.
        else if (RESUMES.test(clause) || clauses.slice(place).some((later) => later.startsWith('as, ')))
          illustrating = false
        if (!illustrating) kept += `; ${clause}`
        else if (/\p{L}/u.test(clause)) illustrations.push(plain(clause.replace(/^as, /, '')))
      }
      return kept
    },
  )
}

function finished(text: string): string {
  const definition = plain(text.includes('--') ? text.replace(/([;,.:]) ?-- ?/g, '$1 ') : text)
    .replace(/^[ ,.;:—]+/, '')
    .replace(/\. \.$/, '.')
    .replace(':,', ':')
    .replace(/ \(?See Illust[^)]*\)?\.?$/, '')
  if (/[^.]\.$/.test(definition.slice(-2))) return capitalised(definition)
  // Words that lead on to lettered senses define nothing.
  const closed = definition
    .replace(
      /(?:(?:^|[;,.] )(?:as|hence|specif\.|specifically|esp\.|especially|also|viz\.|namely|thus|in particular|particularly))+[:,]?$/i,
      '',
    )
    .replace(/[ ,.;:—]+$/, '')
  return /\p{L}/u.test(closed) ? capitalised(/(?:[?!]|\.[")])$/.test(closed) ? closed : `${closed}.`) : ''
}

function capitalised(text: string): string {
  return text[0] >= 'a' && text[0] <= 'z' ? text[0].toUpperCase() + text.slice(1) : text
}

function plain(text: string): string {
  if (!/[{}\t\\]|--| [ ,;.]/.test(text)) return text.trim()
  return text
    .replace(/\{[^{}]*["*`][^{}]*\}/g, (syllables) => syllables.replace(/["*`]/g, ''))
    .replace(/[{}\\]/g, '')
    .replace(/\s{2,}|\t/g, ' ')
    .replace(/(?<=\d)--(?=\d)/g, '–')
    .replace(/ ?--+ ?/g, ' — ')
    .replace(/ (?=[,;])|(?<!\.) (?=\.(?! \.))/g, '')
    .trim()
}
