/** Vectors in eight bits: a 32-bit scale for each row, then all the rows. */
export class Table {
  private readonly scales: Float32Array
  private readonly values: Int8Array

  constructor(
    { buffer, byteOffset, byteLength }: Uint8Array,
    readonly width: number,
  ) {
    const rows = byteLength / (width + 4)
    this.scales = new Float32Array(buffer, byteOffset, rows)
    this.values = new Int8Array(buffer, byteOffset + 4 * rows, rows * width)
  }

  /** Adds a row, times `weight`, to `target` from `offset` on. */
  addTo(target: Float32Array, offset: number, row: number, weight = 1): void {
    const scale = this.scales[row] * weight
    for (let index = 0, from = row * this.width; index < this.width; index++) {
      target[offset + index] += scale * this.values[from + index]
    }
  }

  /** The product of a row with the start of `vector`. */
  dot(row: number, vector: Float32Array): number {
    let sum = 0
    for (let index = 0, from = row * this.width; index < this.width; index++) {
      sum += vector[index] * this.values[from + index]
    }
    return sum * this.scales[row]
  }

  cosine(a: number, b: number): number {
    const [first, second] = [a, b].map((row) => {
      const vector = new Float32Array(this.width)
      this.addTo(vector, 0, row)
      return vector
    })
    return this.dot(a, second) / Math.sqrt(this.dot(a, first) * this.dot(b, second))
  }
}
