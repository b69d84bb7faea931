import type { InferenceSession, Tensor } from 'onnxruntime-node'

export interface Runtime {
  open(graph: Uint8Array): Promise<InferenceSession>
  /** Whole numbers come as a plain list. One size in `shape` is -1, which stands for all that is left. */
  tensor(values: Float32Array | readonly number[], ...shape: number[]): Tensor
}

/** Runs each network on one thread, so that no result depends on the number of cores. */
export async function openRuntime(): Promise<Runtime> {
  // Without this, onnxruntime reports usage to its makers. It must be set before the library loads.
  // In a worker it has no effect, so the pool sets it too.
  process.env.ORT_DISABLE_TELEMETRY = '1'
  const ort = await import('onnxruntime-node')
  return {
    open: (graph) =>
      ort.InferenceSession.create(graph, {
        intraOpNumThreads: 1,
        interOpNumThreads: 1,
        logSeverityLevel: 3,
        // It would keep a plan for each length of text that it meets.
        enableMemPattern: false,
      }),
    tensor(values, ...shape) {
      const left = -values.length / shape.reduce((product, size) => product * size)
      const sizes = shape.map((size) => (size < 0 ? left : size))
      return values instanceof Float32Array
        ? new ort.Tensor(values, sizes)
        : new ort.Tensor(BigInt64Array.from(values, BigInt), sizes)
    },
  }
}
