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

  get rows(): number {
    return this.scales.length
  }

  /** Writes a row into `target`. */
  read(row: number, target: Float32Array): Float32Array {
    const scale = this.scales[row]
    const from = row * this.width
    for (let index = 0; index < this.width; index++) target[index] = scale * this.values[from + index]
    return target
  }

  /** Some rows, end to end. */
  gather(rows: readonly number[]): Float32Array {
    const gathered = new Float32Array(rows.length * this.width)
    rows.forEach((row, index) => this.read(row, gathered.subarray(index * this.width)))
    return gathered
  }
}
