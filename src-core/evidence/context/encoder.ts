import { readModelFile } from './model-files.ts'
import type { Pieces } from './pieces.ts'
import { openRuntime } from './runtime.ts'
import { Table } from './table.ts'

/** Pieces to a run. Fewer spend their time fetching the weights, and more no longer fit the processor's cache. */
const BATCH_PIECES = 350

/** For each text, the vectors of its words end to end. They are the same to the last bit whatever else is given. */
export type Encoder = (texts: readonly Pieces[]) => Promise<Float32Array[]>

export async function openEncoder(
  folder: string,
  width: number,
  graph = readModelFile(folder, 'encoder.onnx'),
): Promise<Encoder> {
  const { open, tensor } = await openRuntime()
  const session = await open(graph)
  const table = new Table(readModelFile(folder, 'pieces.bin'), width)

  async function run(batch: readonly Pieces[]): Promise<Float32Array[]> {
    const places = (name: 'starts' | 'ends'): Float32Array =>
      Float32Array.from(batch.flatMap((text) => text[name]))
    const { vectors } = await session.run({
      embeddings: tensor(table.gather(batch.flatMap(({ ids }) => ids)), -1, width),
      lengths: tensor(
        batch.map(({ ids }) => ids.length),
        -1,
      ),
      starts: tensor(places('starts'), -1, 1),
      ends: tensor(places('ends'), -1, 1),
      counts: tensor(
        batch.map(({ starts }) => starts.length),
        -1,
      ),
    })
    let end = 0
    return batch.map(({ starts }) =>
      (vectors.data as Float32Array).subarray(end, (end += starts.length * width)),
    )
  }

  return async (texts) => {
    // The batches are of one size, so that the last is not a small one.
    const total = texts.reduce((sum, { ids }) => sum + ids.length, 0)
    const full = total / Math.ceil(total / BATCH_PIECES)
    const batches: Pieces[][] = []
    let size = Infinity
    for (const text of texts) {
      if (size >= full) {
        batches.push([])
        size = 0
      }
      batches[batches.length - 1].push(text)
      size += text.ids.length
    }
    const vectors: Float32Array[] = []
    for (const batch of batches) vectors.push(...(await run(batch)))
    return vectors
  }
}
