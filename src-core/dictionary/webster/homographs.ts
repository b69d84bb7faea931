import type { Entry } from './entry.ts'

/** Numbers the entries of one headword from 1, with one number for those that Webster gives one origin. */
export function homographsOf(headword: string, entries: readonly Entry[]): number[] {
  if (entries.length === 1) return [1]
  let origins = entries.map((_, place) => place)
  for (const [place, entry] of entries.entries()) {
    const kin = entry.heading.etymology ? referredTo(headword, entries, place) : followed(entries, place)
    if (kin === undefined) continue
    const [from, to] = [origins[place], origins[kin]]
    origins = origins.map((origin) => (origin === from ? to : origin))
  }
  const distinct = [...new Set(origins)]
  return origins.map((origin) => distinct.indexOf(origin) + 1)
}

/** An entry with no etymology is the word before it, put to another use. One that repeats a use is a new word. */
function followed(entries: readonly Entry[], place: number): number | undefined {
  if (place === 0) return undefined
  const { parts, heading } = entries[place]
  // Transitive and intransitive verbs are two uses, so the whole run of verbs is looked at.
  const run = entries.slice(
    entries.findLastIndex((other, at) => at < place && other.parts[0] !== parts[0]) + 1,
    place,
  )
  const repeats = run.some((other) => parts[0] !== 'verb' || other.heading.grammar === heading.grammar)
  return repeats ? undefined : place - 1
}

/** The entry that an etymology points to: "See 1st {Pine}", "From {Punch}, n.", "See {Port} demeanor". */
function referredTo(headword: string, entries: readonly Entry[], place: number): number | undefined {
  const { heading, parts } = entries[place]
  if (/^From the (?:noun|verb|adj|preceding)/.test(heading.etymology))
    return place > 0 ? place - 1 : undefined
  const references = heading.etymology.matchAll(
    /\b(?:See|[Ff]rom|fr\.) \{?(?:(\d)(?:st|n?d|rd|th) )?\{?([\p{L}-]+)\}?(?:,? (n|v|a|adv)\.| (?:an? |the |to )?([a-z]{3,}))?/gu,
  )
  const reference = [...references].find(
    (match) => match[2].toLowerCase() === headword && (match.index === 0 || match[0].includes('{')),
  )
  if (!reference) return undefined

  const [, ordinal, , grammar, hint] = reference as (string | undefined)[]
  const places = [...entries.keys()]
  const kin = [...places.slice(0, place).reverse(), ...places.slice(place + 1)].find((at) => {
    if (ordinal) return at === Number(ordinal) - 1
    if (grammar) return entries[at].heading.grammar.startsWith(`${grammar}.`)
    return !hint || entries[at].meanings.some(({ definition }) => definition.includes(hint))
  })
  if (kin === undefined || reference.index === 0) return kin
  // After a history of its own, a reference may be to a distant root: port, the wine, says "See Port harbor".
  // It counts where it joins a verb or adjective to another part of speech, or a noun to the entry just before.
  return entries[kin].parts[0] !== parts[0] && (parts[0] !== 'noun' || kin === place - 1) ? kin : undefined
}
