import type { InferenceSession, Tensor } from 'onnxruntime-node'
import { readModelFile } from './model-files.ts'

export interface Runtime {
  open(name: string): Promise<InferenceSession>
  floats(values: Float32Array, width: number): Tensor
  indices(values: readonly number[]): Tensor
}

/** Runs the networks in `folder`, each on one thread and one unpadded text, so that no result depends on another. */
export async function runtimeFor(folder: string): Promise<Runtime> {
  // Without this, onnxruntime reports usage to its makers. It must be set before the library loads.
  process.env.ORT_DISABLE_TELEMETRY = '1'
  const ort = await import('onnxruntime-node')
  return {
    open: (name) =>
      ort.InferenceSession.create(readModelFile(folder, name), {
        intraOpNumThreads: 1,
        interOpNumThreads: 1,
        logSeverityLevel: 3,
      }),
    floats: (values, width) => new ort.Tensor(values, [1, values.length / width, width]),
    indices: (values) => new ort.Tensor(BigInt64Array.from(values, BigInt), [1, values.length]),
  }
}
