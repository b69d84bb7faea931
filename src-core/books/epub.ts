import { posix } from 'node:path'
import { unescape } from 'node:querystring'
import { Refusal } from '../refusal.ts'
import type { Archive } from './archive.ts'
import { decode } from './decode.ts'
import type { Draft, Group } from './draft.ts'
import { navigationOf, withNavigation } from './epub-navigation.ts'
import { readHtmlBody } from './html.ts'
import { refuseIfTooLong } from './limits.ts'
import { countWords } from './word-count.ts'
import { elements, parseXml, textOf } from './xml.ts'

export function readEpub(archive: Archive): Draft {
  const read = (path: string): string => {
    const bytes = archive.unpack([path]).get(path)
    return bytes ? decode(bytes) : ''
  }
  const [rootFile] = elements(parseXml(read('META-INF/container.xml')), 'rootfile')
  const packagePath = rootFile?.attribs['full-path'] ?? ''
  const contents = parseXml(read(packagePath))
  const items = elements(contents, 'item').map(({ attribs }) => ({
    id: attribs.id,
    path: resolve(packagePath, attribs.href),
    type: `${attribs['media-type']} ${attribs.properties}`,
  }))
  const documents = new Map(items.filter(({ type }) => /html/.test(type)).map(({ id, path }) => [id, path]))
  const spine = new Set(
    elements(contents, 'itemref').flatMap(({ attribs }) => documents.get(attribs.idref) ?? []),
  )
  if (spine.size === 0) throw damaged('it does not list its chapters')
  refuseIfLocked(read('META-INF/encryption.xml'), spine)

  const { groups, places } = readSpine(archive, spine)
  const guide =
    items.find(({ type }) => /\bnav\b/.test(type)) ?? items.find(({ type }) => /dtbncx/.test(type))
  const entries = (guide ? navigationOf(read(guide.path)) : []).flatMap((entry) => {
    const at = places.get(resolve(guide!.path, entry.href))
    return at === undefined ? [] : [{ ...entry, at }]
  })
  const first = (name: string): string => textOf(elements(contents, name)[0])
  return {
    title: first('title'),
    author: first('creator'),
    edition: [first('publisher'), first('publisher') && first('date').slice(0, 4)].filter(Boolean).join(', '),
    groups: withNavigation(groups, entries),
  }
}

/** `places` gives the index of the group at which each path, and each path#id, starts. */
function readSpine(archive: Archive, spine: Set<string>): { groups: Group[]; places: Map<string, number> } {
  const missing = [...spine].find((path) => !archive.paths.has(path))
  if (missing) throw damaged(`its part ${missing} is missing`)
  const parts = archive.unpack(spine)
  let words = 0
  for (const bytes of parts.values()) refuseIfTooLong((words += countWords(bytes, 'markup')))
  const groups: Group[] = []
  const places = new Map<string, number>()
  for (const path of spine) {
    const marked = readHtmlBody(decode(parts.get(path)!))
    places.set(path, groups.length)
    for (const [id, at] of marked.anchors) places.set(`${path}#${id}`, groups.length + at)
    for (const group of marked.groups) groups.push(group)
  }
  return { groups, places }
}

/** Publishers also list obfuscated fonts as encrypted. Only encrypted text is DRM. */
function refuseIfLocked(encryption: string, spine: ReadonlySet<string>): void {
  const encrypted = elements(parseXml(encryption), 'CipherReference')
  if (!encrypted.some(({ attribs }) => spine.has(resolve('', attribs.URI)))) return
  throw new Refusal('The EPUB is locked with DRM, so its text cannot be read. Use an edition without DRM.')
}

function resolve(from: string, href = ''): string {
  return posix.join('/', href.startsWith('/') ? '' : posix.dirname(from), unescape(href)).slice(1)
}

function damaged(fault: string): Refusal {
  return new Refusal(`The EPUB is damaged: ${fault}. Get a new copy.`)
}
