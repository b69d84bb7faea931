import type { Element } from 'domhandler'
import { titleKey } from './contents.ts'
import { lineOf, type Group } from './draft.ts'
import { elements, parseXml, textOf, withoutPrefix } from './xml.ts'

export interface Entry {
  readonly title: string
  readonly href: string
  /** How deep it is nested, from 1. */
  readonly level: number
}

/** The table of contents in an EPUB 3 navigation document or an EPUB 2 NCX. */
export function navigationOf(source: string): Entry[] {
  const root = parseXml(source)
  const table = elements(root, 'nav').find(({ attribs }) => /\btoc\b/.test(attribs['epub:type'] ?? ''))
  const links = elements(table, 'a').map((link) => ({
    title: textOf(link),
    href: link.attribs.href ?? '',
    level: depthIn('li', link),
  }))
  const points = elements(root, 'navPoint').map((point) => ({
    title: textOf(elements(point, 'text')[0]),
    href: elements(point, 'content')[0]?.attribs.src ?? '',
    level: depthIn('navPoint', point) + 1,
  }))
  return [...links, ...points].filter(({ title }) => title !== '')
}

/**
 * Where most chapters open with a picture or a styled paragraph and not a heading, the table of contents gives the
 * headings. Each entry's `at` is the index of the group that it leads to.
 */
export function withNavigation(
  groups: readonly Group[],
  entries: readonly (Entry & { at: number })[],
): Group[] {
  const isMarked = groups.filter(({ kind }) => kind === 'heading').length * 2 >= entries.length
  if (isMarked || entries.length < 2) return [...groups]
  const entriesAt = new Map<number, Entry[]>()
  for (const entry of entries) {
    const outer = entriesAt.get(entry.at)?.filter(({ level }) => level < entry.level) ?? []
    entriesAt.set(entry.at, [...outer, entry])
  }
  return groups.flatMap((group, at): Group[] => {
    const here = entriesAt.get(at)
    if (!here || group.kind === 'heading' || group.kind === 'apparatus') return [group]
    const headings = here.map(({ title, level }): Group => {
      return { kind: 'heading', level, lines: [lineOf([{ text: title }])] }
    })
    const isPrinted = titleKey(group.lines.map(({ text }) => text).join('')) === titleKey(here.at(-1)!.title)
    if (!isPrinted) return [...headings, group]
    return [...headings.slice(0, -1), { ...headings.at(-1)!, lines: group.lines }]
  })
}

function depthIn(name: string, element: Element): number {
  let depth = 0
  for (let node = element.parent; node; node = node.parent) {
    if ('name' in node && withoutPrefix(node.name) === name) depth++
  }
  return depth
}
