import type { InferenceSession, Tensor } from 'onnxruntime-node'
import type { Side } from '../../analysis/results.ts'
import type { Passage } from '../../words/words.ts'
import { readModelFile } from './model-files.ts'
import { pieceCutter } from './pieces.ts'
import { Table } from './table.ts'

const WORD_WIDTH = 768
export const SENSE_WIDTH = 128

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
  readonly senses: Table
  encode(passage: Passage): Promise<Encoded>
  /** The log odds that each two of `pivots` belong to one figure. `senses` has a vector for each word. */
  pair(
    encoded: Encoded,
    senses: Float32Array,
    pivots: readonly number[],
  ): Promise<(a: number, b: number) => number>
  describe(encoded: Encoded, senses: Float32Array, pivots: readonly number[]): Promise<Described>
}

/** Opens the networks in `folder`. Each runs on one thread and one unpadded passage, so no result depends on another. */
export async function openModel(folder: string): Promise<Model> {
  // Without this, onnxruntime reports usage to its makers. It must be set before the library loads.
  process.env.ORT_DISABLE_TELEMETRY = '1'
  const ort = await import('onnxruntime-node')
  const open = (name: string): Promise<InferenceSession> =>
    ort.InferenceSession.create(readModelFile(folder, name), {
      intraOpNumThreads: 1,
      interOpNumThreads: 1,
      logSeverityLevel: 3,
    })

  const cut = pieceCutter(JSON.parse(readModelFile(folder, 'tokenizer.json').toString()) as object)
  const pieces = new Table(readModelFile(folder, 'pieces.bin'), WORD_WIDTH)
  const senses = new Table(readModelFile(folder, 'senses.bin'), SENSE_WIDTH)
  const [encoder, words, pairs, figures] = [
    await open('encoder.onnx'),
    await open('words.onnx'),
    await open('pairs.onnx'),
    await open('figures.onnx'),
  ]

  const floats = (values: Float32Array, width: number): Tensor =>
    new ort.Tensor(values, [1, values.length / width, width])
  const indices = (values: readonly number[]): Tensor =>
    new ort.Tensor(BigInt64Array.from(values, BigInt), [1, values.length])
  const numbers = (tensor: Tensor): number[] => Array.from(tensor.data as Float32Array)
  function rows({ data, dims: [, count, width] }: Tensor): Float32Array[] {
    return Array.from({ length: count }, (_, row) =>
      (data as Float32Array).subarray(row * width, (row + 1) * width),
    )
  }

  return {
    senses,

    async encode(passage) {
      const { ids, starts, ends } = cut(passage)
      const embeddings = new Float32Array(ids.length * WORD_WIDTH)
      ids.forEach((id, index) => pieces.addTo(embeddings, index * WORD_WIDTH, id))
      const { vectors } = await encoder.run({
        embeddings: floats(embeddings, WORD_WIDTH),
        starts: indices(starts),
        ends: indices(ends),
      })
      const { ordinary, pictured, meant, live, metaphor } = await words.run({ words: vectors })
      return {
        vectors: vectors.data as Float32Array,
        queries: { ordinary: rows(ordinary), pictured: rows(pictured), meant: rows(meant) },
        live: rows(live),
        metaphor: numbers(metaphor),
      }
    },

    async pair({ vectors }, senseVectors, pivots) {
      const firsts = pivots.flatMap((a) => pivots.map((b) => Math.min(a, b)))
      const seconds = pivots.flatMap((a) => pivots.map((b) => Math.max(a, b)))
      const { together } = await pairs.run({
        words: floats(vectors, WORD_WIDTH),
        senses: floats(senseVectors, SENSE_WIDTH),
        firsts: indices(firsts),
        seconds: indices(seconds),
      })
      const odds = numbers(together)
      return (a, b) => odds[pivots.indexOf(a) * pivots.length + pivots.indexOf(b)]
    },

    async describe({ vectors, live }, senseVectors, pivots) {
      const { kind, grade, source, target, topic } = await figures.run({
        words: floats(vectors, WORD_WIDTH),
        senses: floats(senseVectors, SENSE_WIDTH),
        pivots: indices(live.map((_, word) => Number(pivots.includes(word)))),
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
