/** A paragraph of an entry, or a numbered or lettered part of one. */
export interface Passage {
  /** An `opening` holds the heading and any unnumbered definition. An `aside` is a note, or a list of synonyms. */
  readonly kind: 'opening' | 'numbered' | 'lettered' | 'compound' | 'quotation' | 'aside'
  /** Without indents. An opening keeps its line breaks. */
  text: string
  /** Whether it is from the 1913 dictionary or its supplement. */
  webster?: boolean
}

/** GCIDE's sources: two dictionaries of 1913, two others, and its editors' initials. A few tags have lost a bracket. */
const TAG =
  /\[(?:[ +]*(?:1913 Webster|Webster 1913(?: Suppl\.?)?|WordNet 1\.\d|Century Dict[^\]+]*|PJC\.?|AS|RDH|RP|GG|JG|CM|MW10))+ *\]|(?:^|\[|(?<=[.\]] ))(?:PJC|WordNet 1\.5|1913 Webster)[\].]?$/

const COMMONEST_TAG = '[1913 Webster]'

/** A headword stands at the margin, and is spelt again in syllables between backslashes. */
const ENTRY_START = /\n\n(?=[^\s[][^\n\\]*\s\\)/

/** Cuts GCIDE's text into entries, and each of those into passages, of which the first is the opening. */
export function* entriesIn(text: string): Generator<Passage[]> {
  const entries = text.split(ENTRY_START)
  for (let place = 1; place < entries.length; place++) {
    // Some entries are printed twice running.
    if (entries[place] === entries[place - 1]) continue
    yield passagesOf(withoutStrays(entries[place], entries.at(place + 1) ?? ''))
  }
}

/** The conversion to dictd left the variant headwords of an entry at the end of the one before. */
function withoutStrays(entry: string, next: string): string {
  let rest = entry.trimEnd()
  if (/[.\]]/.test(rest.slice(-1))) return rest
  const variants = next.slice(0, next.indexOf('\n   ')).split(/\s\\[^\\]*\\(?: ?\([^)]*\))?,?\s*/)
  for (const variant of variants.slice(0, -1))
    if (variant && rest.endsWith(` ${variant}`)) rest = rest.slice(0, -variant.length).trimEnd()
  return rest
}

function passagesOf(entry: string): Passage[] {
  const passages: Passage[] = []
  let open: Passage | undefined
  let tagged = 0
  let afterTag = false

  for (const line of entry.split('\n')) {
    let words = line.trim()
    if (!words) {
      open = undefined
      afterTag = false
      continue
    }
    // On the first line, "[AS]" is an etymology: Anglo-Saxon.
    const tag =
      words === COMMONEST_TAG ? words : passages.length > 0 && mayHoldTag(words) && TAG.exec(words)?.[0]
    if (tag) words = words.slice(0, words.indexOf(tag)).trimEnd()
    if (words) {
      const indent = line.indexOf(words[0])
      const kind = passages.length === 0 ? 'opening' : kindOf(words, indent, open, afterTag)
      if (kind) passages.push((open = { kind, text: words, webster: undefined }))
      else if (open) open.text += (open.kind === 'opening' ? '\n' : ' ') + words
    }
    if (tag) {
      // A tag follows its passage, and speaks also for the untagged ones since the last tag.
      for (; tagged < passages.length; tagged++) passages[tagged].webster = tag.includes('1913')
      open = undefined
      afterTag = true
    }
  }

  // Where no tag follows, the last one holds. With none at all the capital tells: later editors write small.
  const webster =
    tagged > 0 ? passages[tagged - 1].webster : /^[A-Z][^]*?\\[^]*?\\(?!\n {3}See \{[a-z])/.test(entry)
  for (; tagged < passages.length; tagged++) passages[tagged].webster = webster
  return passages
}

/** Spares most of a million lines the pattern. */
function mayHoldTag(words: string): boolean {
  return words.includes(']') || words.includes('PJC')
}

/** The kind of passage that a line begins, if it does not go on with the open one. */
function kindOf(
  words: string,
  indent: number,
  open: Passage | undefined,
  afterTag: boolean,
): Passage['kind'] | undefined {
  if (open && words[0] !== '(' && indent !== 3) return undefined
  if (open?.kind === 'aside' && indent !== 3) return undefined
  // In an opening, any number but 1 at the start of a line is the end of a wrapped reference.
  if (
    indent === 3 &&
    /^\d\d?\.(?: |$)/.test(words) &&
    (open?.kind !== 'opening' || /^1\.(?!\]| Cf)/.test(words))
  )
    return 'numbered'
  // A letter with the rest of a sentence after it is a wrapped reference too.
  if (/^\([a-z]\)(?: |$)/.test(words) && !(open && /[\w},]$/.test(open.text) && /^.{4}[a-z+]/.test(words)))
    return 'lettered'
  if (open) return undefined
  if (/^(?:Note|Syn|Usage)\b[:.]/.test(words)) return 'aside'
  if (indent <= 4 && words[0] === '{') return 'compound'
  return indent >= 6 && !afterTag ? 'quotation' : 'aside'
}
