import { createHash } from 'node:crypto'
import { z } from 'zod'
import { annotationSchema } from '../work/annotation.ts'

export const RECORD_FORMAT = 1

/**
 * What the W3C model has no terms for, kept under the property `twofold`. The note and the tags are in the
 * bodies alone, so that another tool may edit them. Offsets count code points. `excerpt` is the text that every
 * span lies in, so that they can be moved to another edition; an unplaced annotation has none. It is
 * `repeated` if the prefix and suffix could not tell the quote from another.
 */
export const recordSchema = annotationSchema.omit({ note: true, tags: true }).extend({
  format: z.literal(RECORD_FORMAT),
  excerpt: z.object({ start: z.int().nonnegative(), text: z.string(), repeated: z.boolean() }).optional(),
})

/** Names a text by its hash, as RFC 6920 does. */
export function textIri(text: string): string {
  return `ni:///sha-256;${createHash('sha256').update(text).digest('base64url')}`
}

/** A UUID of version 8 that the same names always give. */
export function uuidOf(...names: unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(names)).digest('hex')
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
}
