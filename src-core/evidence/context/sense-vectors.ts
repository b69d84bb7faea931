import type { Passage } from '../../words/words.ts'
import type { Table } from './table.ts'
import { cosine } from './vectors.ts'

export const SENSE_WIDTH = 128

/** WordNet's table has two rows after its synsets, which are counted from its end. */
const EXTRA_ROWS = 2

/** A vector for each synset. WordNet's are shipped, and another dictionary's are made as its words are met. */
export class SenseVectors {
  private readonly made = new Map<number, Float32Array>()
  private readonly scratch = new Float32Array(SENSE_WIDTH)
  private readonly spare = new Float32Array(SENSE_WIDTH)

  constructor(
    private readonly shipped: Table,
    private readonly make: (rows: readonly number[]) => Promise<Float32Array[]>,
  ) {}

  /** Makes the vectors that some passages need. */
  async learn(passages: readonly Passage[]): Promise<void> {
    const wanted = new Set<number>()
    for (const { senses } of passages.flatMap(({ words, entries }) => [...words, ...entries])) {
      for (const { synset } of senses)
        if (synset >= this.shipped.rows - EXTRA_ROWS && !this.made.has(synset)) wanted.add(synset)
    }
    if (wanted.size === 0) return
    const rows = [...wanted]
    for (const [index, vector] of (await this.make(rows)).entries()) this.made.set(rows[index], vector)
  }

  cosine(a: number, b: number): number {
    return cosine(this.at(a, this.spare), this.at(b))
  }

  /** A shipped row is read into `room`, and holds only until that is next used. */
  at(row: number, room = this.scratch): Float32Array {
    return this.made.get(row) ?? this.shipped.read(row < 0 ? this.shipped.rows + row : row, room)
  }
}
