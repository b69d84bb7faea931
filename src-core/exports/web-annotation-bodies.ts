import { DomUtils, parseDocument } from 'htmlparser2'
import type { Annotation } from '../work/annotation.ts'
import type { Item } from './web-annotation-file.ts'

/** The note and tags in an annotation's bodies. Twofold's own description is left out, since its record says the same. */
export function noteAndTagsOf({
  body,
  bodyValue,
  motivation,
  twofold,
}: Item): Pick<Annotation, 'note' | 'tags'> {
  const notes = bodyValue ? [bodyValue] : []
  const tags: string[] = []
  for (const { id, value, format, purpose, source } of body.flatMap((one) =>
    one.items.length > 0 ? one.items : one,
  )) {
    if (twofold && purpose.includes('describing')) continue
    const words = value ?? (typeof source === 'string' ? source : id)
    if (typeof words !== 'string') continue
    const purposes = purpose.length > 0 ? purpose : motivation
    const isTag = purposes.length > 0 && purposes.every((one) => one.endsWith('tagging'))
    ;(isTag ? tags : notes).push(format === 'text/html' ? withoutMarkup(words) : words)
  }
  return { note: notes.join('\n\n'), tags }
}

/** What another tool's annotation says, who said it, and when. One that has no date takes the present. */
export function remarksOf(item: Item): Pick<Annotation, 'note' | 'tags' | 'annotator' | 'modified'> {
  return {
    ...noteAndTagsOf(item),
    annotator: item.creator.flatMap(({ id, name, nickname }) => name ?? nickname ?? id ?? []).join(', '),
    modified: new Date(item.modified ?? item.created ?? NaN).toJSON() ?? new Date().toISOString(),
  }
}

function withoutMarkup(html: string): string {
  return DomUtils.textContent(parseDocument(html.replace(/<br\b|<\/(?:p|li|div)>/gi, '\n$&'))).trim()
}
