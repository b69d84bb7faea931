import { z } from 'zod'
import { Refusal } from '../refusal.ts'
import type { Span } from '../span.ts'

/** JSON-LD lets any property hold one value or a list. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => [value ?? []].flat(), z.array(item))
}

/** A resource given by its address alone. It is never fetched. */
function orAddress<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>> {
  return z.preprocess((value) => (typeof value === 'string' ? { id: value } : value), item)
}

const text = z.string().nullish()

/** The parts of a W3C selector that point into plain text. */
interface Selector {
  readonly type?: string | null
  readonly exact?: string | null
  readonly prefix?: string | null
  readonly suffix?: string | null
  readonly start?: unknown
  readonly end?: unknown
  readonly refinedBy: Selector[]
}

const selectorSchema: z.ZodType<Selector> = orAddress(
  z.object({
    type: text,
    exact: text,
    prefix: text,
    suffix: text,
    start: z.unknown().optional(),
    end: z.unknown().optional(),
    refinedBy: listOf(z.lazy(() => selectorSchema)),
  }),
)

const bodySchema = z.object({
  id: text,
  value: text,
  format: text,
  purpose: listOf(z.string()),
  source: z.unknown().optional(),
})

const itemSchema = z.object({
  id: text,
  motivation: listOf(z.string()),
  creator: listOf(orAddress(z.object({ id: text, name: text, nickname: text }))),
  created: text,
  modified: text,
  bodyValue: text,
  body: listOf(orAddress(bodySchema.extend({ items: listOf(orAddress(bodySchema)) }))),
  target: listOf(
    orAddress(z.object({ source: z.unknown().optional(), selector: listOf(selectorSchema) })),
  ).refine((targets) => targets.length > 0, 'it is missing'),
  twofold: z.looseObject({ format: z.number() }).optional(),
})

/** One W3C annotation, with every property that may be a list made one. */
export type Item = z.output<typeof itemSchema>

export type Target = Item['target'][number]

const NOT_ANNOTATIONS = 'The file is not in the W3C Web Annotation format'

/** The annotations in a file: a collection, a page, a list or a single one. */
export function itemsIn(bytes: Uint8Array): Item[] {
  return listedIn(jsonIn(bytes)).map((item, index) => checked(itemSchema, item, index))
}

/** What a target's selectors say of plain text. The position counts code points. */
export function selectionOf({ selector }: Target): {
  exact: string
  prefix: string
  suffix: string
  position: Span | null
} {
  const withRefinements = (one: Selector): Selector[] => [one, ...one.refinedBy.flatMap(withRefinements)]
  const quote = selector.flatMap(withRefinements).find(({ type }) => type === 'TextQuoteSelector')
  // A position that refines another selector counts from some part of the source, and one that is refined is not the quote's.
  const { start, end } =
    selector.find(({ type, refinedBy }) => type === 'TextPositionSelector' && refinedBy.length === 0) ?? {}
  const isSpan = isOffset(start) && isOffset(end) && start < end
  return {
    exact: quote?.exact ?? '',
    prefix: quote?.prefix ?? '',
    suffix: quote?.suffix ?? '',
    position: isSpan ? { start, end } : null,
  }
}

function isOffset(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0
}

export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  index: number,
): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  throw damaged(index, `“${path.join('.')}”: ${message}`)
}

export function damaged(index: number, cause: string): Refusal {
  return new Refusal(`Annotation ${index + 1} in the file is damaged (${cause}). Nothing was imported.`)
}

function jsonIn(bytes: Uint8Array): unknown {
  if (bytes.length === 0) throw new Refusal('The file is empty.')
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? 'it is not JSON, or it was cut short' : 'it is not text in UTF-8'
    throw new Refusal(`${NOT_ANNOTATIONS}: ${cause}.`, { cause: error })
  }
}

function listedIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(listedIn)
  const node: Record<string, unknown> = typeof value === 'object' ? { ...value } : {}
  const types = [node.type].flat()
  if (types.includes('Annotation') || 'target' in node) return [node]
  const parts = [node.first, node.items, node.next, node['@graph']]
    .flat()
    .filter((part) => part !== undefined && part !== null)
  if (parts.some((part) => typeof part === 'string')) {
    throw new Refusal(
      'The file only points to annotations on the web, and Twofold works offline. Save them in one file.',
    )
  }
  if (parts.length === 0 && !types.includes('AnnotationCollection') && !types.includes('AnnotationPage')) {
    throw new Refusal(`${NOT_ANNOTATIONS}: it holds something other than annotations.`)
  }
  return parts.flatMap(listedIn)
}
