import type { Tensor } from 'onnxruntime-node'
import type { Side } from '../../analysis/results.ts'
import type { Dictionary } from '../../dictionary/dictionary.ts'
import type { Passage } from '../../words/words.ts'
import { openEncoder } from './encoder.ts'
import { glossOf, type GlossEncoder } from './glosses.ts'
import { readModelFile } from './model-files.ts'
import { pieceCutter } from './pieces.ts'
import { openRuntime } from './runtime.ts'
import { SENSE_WIDTH, SenseVectors } from './sense-vectors.ts'
import { Table } from './table.ts'
import type { Use, Uses } from './uses.ts'

export const WORD_WIDTH = 768

/** What one pass of the encoder says of each word of a passage. Chances are log odds, not yet calibrated. */
export interface Encoded {
  readonly vectors: Float32Array
  /** A query's product with a sense's vector and traits is how well the sense fits. */
  readonly queries: Record<'ordinary' | Side, Float32Array[]>
  /** That it carries a live figure of at least grade 1, 2 and 3. */
  readonly live: Float32Array[]
  readonly metaphor: number[]
}

/** Scores for each kind, grade, field and topic. The last topic stands for none. */
export type Described = Record<'kind' | 'grade' | 'source' | 'target' | 'topic', number[]>

export interface Model {
  readonly uses: Uses
  /** The vectors of a dictionary's senses. */
  sensesOf(dictionary: Dictionary): SenseVectors
  encode(passages: readonly Passage[]): Promise<Encoded[]>
  /** The log odds that each two of `pivots` belong to one figure. `senses` has a vector for each word. */
  pair(
    encoded: Encoded,
    senses: Float32Array,
    pivots: readonly number[],
  ): Promise<(a: number, b: number) => number>
  describe(encoded: Encoded, senses: Float32Array, pivots: readonly number[]): Promise<Described>
}

export function openCutter(folder: string): ReturnType<typeof pieceCutter> {
  return pieceCutter(JSON.parse(readModelFile(folder, 'tokenizer.json').toString()) as object)
}

/** Opens the networks in `folder`. `glosses` is opened only if a sense of another dictionary than WordNet is met. */
export async function openModel(folder: string, glosses: () => Promise<GlossEncoder>): Promise<Model> {
  const encode = await openEncoder(folder, WORD_WIDTH)
  const cut = openCutter(folder)
  const senses = new Table(readModelFile(folder, 'senses.bin'), SENSE_WIDTH)
  const { open, tensor } = await openRuntime()
  const [words, pairs, figures, senseMap] = await Promise.all(
    ['words', 'pairs', 'figures', 'senses'].map((head) => open(readModelFile(folder, `${head}.onnx`))),
  )

  const floats = (values: Float32Array, width: number): Tensor => tensor(values, 1, -1, width)
  const indices = (values: readonly number[]): Tensor => tensor(values, 1, -1)
  const numbers = (tensor: Tensor): number[] => Array.from(tensor.data as Float32Array)
  function rows({ data, dims: [, count, width] }: Tensor): Float32Array[] {
    return Array.from({ length: count }, (_, row) =>
      (data as Float32Array).subarray(row * width, (row + 1) * width),
    )
  }

  return {
    uses: new Map(JSON.parse(readModelFile(folder, 'uses.json').toString()) as [string, Use][]),

    sensesOf: (dictionary) =>
      new SenseVectors(senses, async (synsets) => {
        const embedded = await (await glosses())(synsets.map((row) => glossOf(dictionary.synset(row))))
        const made: Float32Array[] = []
        for (const [index, gloss] of embedded.entries()) {
          const { vectors } = await senseMap.run({
            glosses: floats(gloss, gloss.length),
            files: indices([dictionary.file(synsets[index])]),
          })
          made.push(vectors.data as Float32Array)
        }
        return made
      }),

    async encode(passages) {
      const encoded: Encoded[] = []
      for (const vectors of await encode(passages.map(cut))) {
        const { ordinary, pictured, meant, live, metaphor } = await words.run({
          words: floats(vectors, WORD_WIDTH),
        })
        encoded.push({
          vectors,
          queries: { ordinary: rows(ordinary), pictured: rows(pictured), meant: rows(meant) },
          live: rows(live),
          metaphor: numbers(metaphor),
        })
      }
      return encoded
    },

    async pair({ vectors }, senseVectors, pivots) {
      const { together } = await pairs.run({
        words: floats(vectors, WORD_WIDTH),
        senses: floats(senseVectors, SENSE_WIDTH),
        pivots: indices(pivots),
      })
      const odds = numbers(together)
      return (a, b) => odds[pivots.indexOf(Math.min(a, b)) * pivots.length + pivots.indexOf(Math.max(a, b))]
    },

    async describe({ vectors }, senseVectors, pivots) {
      const { kind, grade, source, target, topic } = await figures.run({
        words: floats(vectors, WORD_WIDTH),
        senses: floats(senseVectors, SENSE_WIDTH),
        pivots: indices(pivots),
      })
      return {
        kind: numbers(kind),
        grade: numbers(grade),
        source: numbers(source),
        target: numbers(target),
        topic: numbers(topic),
      }
    },
  }
}
