import { Tokenizer } from '@huggingface/tokenizers'
import type { Synset } from '../../dictionary/dictionary.ts'
import { readModelFile } from './model-files.ts'
import { runtimeFor } from './runtime.ts'
import { Table } from './table.ts'
import { unit } from './vectors.ts'

const GLOSS_WIDTH = 384

/** A definition has said what it means by then. */
const MOST_PIECES = 64
const MOST_CHARACTERS = 400

export interface GlossEncoder {
  /** A unit vector. Texts that say the same have a product near 1. */
  embed(text: string): Promise<Float32Array>
}

/** A sense as the model is given it. */
export function glossOf({ words, definition }: Pick<Synset, 'words' | 'definition'>): string {
  return `${words.join(', ')}: ${definition}`
}

/** Opens the untouched encoder of definitions in `folder`. */
export async function openGlossEncoder(folder: string): Promise<GlossEncoder> {
  const { open, floats, indices } = await runtimeFor(folder)
  const file = JSON.parse(readModelFile(folder, 'tokenizer.json').toString()) as {
    model: { vocab: Record<string, number> }
  }
  const tokenizer = new Tokenizer(file, {})
  const { '[CLS]': opening, '[SEP]': closing } = file.model.vocab
  const pieces = new Table(readModelFile(folder, 'pieces.bin'), GLOSS_WIDTH)
  const encoder = await open('encoder.onnx')
  return {
    async embed(text) {
      const cut = tokenizer.encode(text.slice(0, MOST_CHARACTERS), { add_special_tokens: false }).ids
      const ids = [opening, ...cut.slice(0, MOST_PIECES - 2), closing]
      const { vectors } = await encoder.run({
        embeddings: floats(pieces.gather(ids), GLOSS_WIDTH),
        starts: indices([0]),
        ends: indices([ids.length]),
      })
      return unit(vectors.data as Float32Array)
    },
  }
}
