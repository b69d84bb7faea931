/**
 * The file that a dictionary is compiled into: a JSON header, then named columns, each aligned to four
 * bytes so that opening it is a matter of laying typed arrays over one buffer.
 */
export type Columns = Record<string, Uint8Array | Uint32Array>

type Header = Record<string, { width: number; length: number }>

const aligned = (bytes: number): number => Math.ceil(bytes / 4) * 4

export function pack(columns: Columns): Uint8Array {
  const header: Header = {}
  for (const [name, column] of Object.entries(columns)) {
    header[name] = { width: column.BYTES_PER_ELEMENT, length: column.length }
  }
  const json = new TextEncoder().encode(JSON.stringify(header))
  const parts = [Uint32Array.of(json.length), json, ...Object.values(columns)]
  const file = new Uint8Array(parts.reduce((size, part) => size + aligned(part.byteLength), 0))
  let offset = 0
  for (const part of parts) {
    file.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset)
    offset += aligned(part.byteLength)
  }
  return file
}

export function unpack({ buffer, byteOffset }: Uint8Array): Columns {
  const [size] = new Uint32Array(buffer, byteOffset, 1)
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, byteOffset + 4, size))) as Header
  const columns: Columns = {}
  let offset = byteOffset + 4 + aligned(size)
  for (const [name, { width, length }] of Object.entries(header)) {
    columns[name] =
      width === 1 ? new Uint8Array(buffer, offset, length) : new Uint32Array(buffer, offset, length)
    offset += aligned(width * length)
  }
  return columns
}

function startsOf(rows: readonly ArrayLike<number>[]): Uint32Array {
  const starts = new Uint32Array(rows.length + 1)
  rows.forEach((row, index) => (starts[index + 1] = starts[index] + row.length))
  return starts
}

/** Lists of numbers as two columns: the values end to end, and where each list starts. */
export function packLists(name: string, rows: readonly number[][]): Columns {
  return { [name]: Uint32Array.from(rows.flat()), [`${name}.starts`]: startsOf(rows) }
}

export function packStrings(name: string, rows: readonly string[]): Columns {
  const encoded = rows.map((row) => Buffer.from(row))
  return { [name]: Buffer.concat(encoded), [`${name}.starts`]: startsOf(encoded) }
}

export function readLists(columns: Columns, name: string): (row: number) => Uint32Array {
  const values = columns[name] as Uint32Array
  const starts = columns[`${name}.starts`]
  return (row) => values.subarray(starts[row], starts[row + 1])
}

export function readStrings(columns: Columns, name: string): (row: number) => string {
  const { buffer, byteOffset, byteLength } = columns[name]
  const bytes = Buffer.from(buffer, byteOffset, byteLength)
  const starts = columns[`${name}.starts`]
  return (row) => bytes.toString('utf8', starts[row], starts[row + 1])
}
