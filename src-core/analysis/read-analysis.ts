import { z } from 'zod'
import { decode } from '../books/decode.ts'
import { FIELDS, KINDS } from '../candidates/fields.ts'
import { Refusal } from '../refusal.ts'
import { ORDERS } from '../settling/settle.ts'
import { spanSchema as span } from '../work/annotation.ts'
import { bookSchema } from '../work/library.ts'
import { FORMAT_VERSION, type Analysis } from './analyse-book.ts'
import { METHODS } from './settings.ts'

const key = z.string().nullable()
const sides = <Value extends z.ZodType>(value: Value): z.ZodObject<{ pictured: Value; meant: Value }> =>
  z.object({ pictured: value, meant: value })
const chance = z.number().min(0).max(1)

const analysisSchema = bookSchema.extend({
  version: z.int(),
  made: z.object({
    twofold: z.string(),
    dictionary: z.string(),
    method: z.enum(METHODS),
    model: z.string().nullable(),
    options: z.object({}).loose().optional(),
  }),
  choice: z.object({ dictionary: z.string().optional(), withWordNet: z.boolean().optional() }).default({}),
  passages: z.array(
    span.extend({
      readings: z.number(),
      ordersAgree: z.boolean(),
      complete: z.boolean(),
      groups: z.array(
        z.object({
          words: z.array(z.int()),
          readings: z.array(
            z.object({ senses: z.array(key), score: z.number(), orders: z.array(z.enum(ORDERS)) }),
          ),
        }),
      ),
    }),
  ),
  words: z.array(
    span.extend({ lemma: z.string(), pos: z.string(), sense: key, rival: key, metaphor: chance.nullable() }),
  ),
  candidates: z.array(
    span.extend({
      passage: span,
      kind: z.enum(KINDS),
      score: chance,
      striking: chance,
      pivots: z
        .array(
          span.extend({
            lemma: z.string(),
            ...sides(key).shape,
            definitions: sides(key),
            confidence: sides(chance),
          }),
        )
        .min(1),
      topic: span.nullable(),
      source: z.enum(FIELDS).nullable(),
      target: z.enum(FIELDS).nullable(),
      confidence: z.object({ kind: chance, topic: chance, source: chance, target: chance }),
      readings: sides(z.object({ support: z.array(span), changes: z.array(span.extend({ sense: key })) })),
    }),
  ),
})

/** Reads what `twofold analyze --format json` wrote. */
export function readAnalysis(bytes: Uint8Array): Analysis {
  const notOne = 'This is not a result of “twofold analyze --format json”'
  let file: unknown
  try {
    file = JSON.parse(decode(bytes))
  } catch {
    throw new Refusal(`${notOne}, or it was cut short.`)
  }
  const header = z.object({ version: z.int(), passages: z.unknown().nonoptional() }).safeParse(file)
  if (!header.success) throw new Refusal(`${notOne}.`)
  if (header.data.version > FORMAT_VERSION)
    throw new Refusal('This result was made by a later version of Twofold. Update Twofold to open it.')
  const { data, error } = analysisSchema.safeParse(file)
  if (error) throw new Refusal(`This result is damaged at ${error.issues[0].path.join('.')}.`)
  const lists = [data.chapters, data.paragraphs, data.passages, data.words, data.candidates]
  if (data.chapters.length === 0 || lists.some((spans) => spans.some(({ end }) => end > data.text.length)))
    throw new Refusal('This result is damaged: its places do not fit its text.')
  return data
}
