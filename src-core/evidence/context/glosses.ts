import { Tokenizer } from '@huggingface/tokenizers'
import type { Synset } from '../../dictionary/dictionary.ts'
import { openEncoder } from './encoder.ts'
import { readModelFile } from './model-files.ts'
import { unit } from './vectors.ts'

const GLOSS_WIDTH = 384

/** A definition has said what it means by then. */
const MOST_PIECES = 64
const MOST_CHARACTERS = 400

/** A unit vector for each text. Texts that say the same have a product near 1. */
export type GlossEncoder = (texts: readonly string[]) => Promise<Float32Array[]>

/** A sense as the model is given it. */
export function glossOf({ words, definition }: Pick<Synset, 'words' | 'definition'>): string {
  return `${words.join(', ')}: ${definition}`
}

/** Opens the untouched encoder of definitions in `folder`. */
export async function openGlossEncoder(folder: string): Promise<GlossEncoder> {
  const file = JSON.parse(readModelFile(folder, 'tokenizer.json').toString()) as {
    model: { vocab: Record<string, number> }
  }
  const tokenizer = new Tokenizer(file, {})
  const { '[CLS]': opening, '[SEP]': closing } = file.model.vocab
  const encode = await openEncoder(folder, GLOSS_WIDTH)
  return async (texts) => {
    const whole = texts.map((text) => {
      const cut = tokenizer.encode(text.slice(0, MOST_CHARACTERS), { add_special_tokens: false }).ids
      const ids = [opening, ...cut.slice(0, MOST_PIECES - 2), closing]
      return { ids, starts: [0], ends: [ids.length] }
    })
    return (await encode(whole)).map(unit)
  }
}
