import { z } from 'zod'
import { KINDS } from '../candidates/fields.ts'

// Otherwise zod probes for `eval`, which the window's content security policy forbids.
z.config({ jitless: true })

/** `open` is undecided. A note on a literal passage has no pivots, and stays open. */
export const STATUSES = ['open', 'accepted', 'rejected', 'unsure'] as const
export type Status = (typeof STATUSES)[number]

/** MIPVU's three ways for a word to be related to metaphor. */
export const RELATIONS = ['indirect', 'direct', 'implicit'] as const

const offset = z.int().nonnegative()
export const spanSchema = z.object({ start: offset, end: offset })
const bySide = <Value extends z.ZodType>(value: Value): z.ZodObject<{ pictured: Value; meant: Value }> =>
  z.object({ pictured: value, meant: value })

const detailsSchema = z.object({
  /** Null for a note on a literal passage, as is `relation`. */
  kind: z.enum(KINDS).nullable(),
  relation: z.enum(RELATIONS).nullable(),
  /** MIPVU's contextual meaning: the figure as meant. */
  contextual: z.string(),
  /** MIPVU's basic meaning: the figure as pictured. */
  basic: z.string(),
  /** A word that announces the figure, such as "like". */
  signal: z.string(),
  personification: z.boolean(),
  /** "When in doubt, leave it in." */
  widlii: z.boolean(),
  /** Fields of meaning: the engine's, or the scholar's own. Empty if not known. */
  source: z.string(),
  target: z.string(),
  /** What the figure is about, in the scholar's words: "the whale", where the text says "jaw". */
  subject: z.string(),
})

/** What the machine fills in and the scholar may overrule. */
export type Details = z.infer<typeof detailsSchema>
export type DetailName = keyof Details
export const DETAIL_NAMES = detailsSchema.keyof().options

export const annotationSchema = spanSchema.extend({
  id: z.string(),
  /** The text from `start` to `end`, exactly. */
  quote: z.string(),
  /** The sentence or sentences that hold it. */
  passage: spanSchema,
  status: z.enum(STATUSES),
  /** `pictured` and `meant` are sense keys. `meant` is null when the pictured sense is carried over to the topic. */
  pivots: z.array(
    spanSchema.extend({
      lemma: z.string(),
      pictured: z.string().nullable(),
      meant: z.string().nullable(),
      definitions: bySide(z.string().nullable()),
      confidence: bySide(z.number()),
    }),
  ),
  /** Words that were suggested as pivots and that the scholar took out, so that they are not suggested again. */
  dropped: z.array(spanSchema),
  topic: spanSchema.nullable(),
  support: bySide(z.array(spanSchema)),
  /** The machine's chance that it is a live figure, and its rank from 0 to 1. */
  score: z.number(),
  striking: z.number(),
  details: detailsSchema,
  /** The details that the scholar set. The machine set the rest. Status, tags, note and annotator are always the scholar's. */
  setByScholar: z.array(detailsSchema.keyof()),
  /** What the machine is doubtful of. It is shown as a guess until the scholar sets it. */
  guesses: z.array(z.enum([...DETAIL_NAMES, 'topic'])),
  tags: z.array(z.string()),
  note: z.string(),
  annotator: z.string(),
  /** When the scholar last changed it, in ISO 8601. Null for a suggestion that the scholar has not touched. */
  modified: z.string().nullable(),
  /** Set when a corrected text had no certain place for it: its passage in the old text. Its offsets then mean nothing. */
  unplaced: z.string().optional(),
})

/**
 * A passage that the scholar has decided on or written about, or a candidate shown in the same form. It holds
 * its own span, quote and senses, so no later analysis can move or drop it. Offsets are UTF-16 units.
 */
export type Annotation = z.infer<typeof annotationSchema>

export const DETAIL_LABELS: Record<DetailName, string> = {
  kind: 'Kind',
  relation: 'MIPVU kind',
  contextual: 'Contextual meaning',
  basic: 'Basic meaning',
  signal: 'Signal word',
  personification: 'Personification',
  widlii: 'WIDLII',
  source: 'Source field',
  target: 'Target field',
  subject: 'Subject',
}

export type Setter = 'scholar' | 'machine' | 'machine’s guess'

export function setterOf({ setByScholar, guesses }: Annotation, name: DetailName): Setter {
  if (setByScholar.includes(name)) return 'scholar'
  return guesses.includes(name) ? 'machine’s guess' : 'machine'
}

export function isFigure({ details }: Annotation): boolean {
  return details.kind !== null
}

/** What became of it, in a word. */
export function decisionOf(annotation: Annotation): string {
  if (annotation.status !== 'open') return annotation.status
  return isFigure(annotation) ? 'undecided' : 'note'
}
