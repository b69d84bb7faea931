/**
 * Times one library alone on a book, with nothing of Twofold's around it, and prints the seconds.
 * Arguments: what to time, the book, which share of it, and of how many.
 */
import { readFileSync } from 'node:fs'
import nlp from 'compromise/two'
import { openBook } from '../src-core/analysis/open-book.ts'
import { MODEL_FOLDER, wordNet } from '../src-core/analysis/resources.ts'
import { isAnalysed } from '../src-core/books/book.ts'
import { openEncoder } from '../src-core/evidence/context/encoder.ts'
import { openCutter, WORD_WIDTH } from '../src-core/evidence/context/model.ts'
import type { Pieces } from '../src-core/evidence/context/pieces.ts'
import { passagesIn } from '../src-core/words/passages.ts'
import { passageReader } from '../src-core/words/words.ts'
import { secondsFor } from './timing.ts'

/** MelBERT's way is timed on one word in this many, and scaled. */
const SAMPLE = 500

/** Enough passages to fill several of the encoder's batches. */
const AT_ONCE = 32

const [what, file, share, shares] = process.argv.slice(2)
const { text, paragraphs } = await openBook(file)
const own = <Item>(items: readonly Item[]): Item[] =>
  items.filter((_, index) => index % Number(shares) === Number(share))
const analysed = paragraphs.filter(isAnalysed)

function passages(): Pieces[] {
  const [read, cut] = [passageReader(wordNet()), openCutter(MODEL_FOLDER)]
  return analysed.flatMap((paragraph) => passagesIn(text, paragraph)).map((span) => cut(read(text, span)))
}

async function encoding(texts: readonly Pieces[], graph?: Buffer): Promise<number> {
  const encode = await openEncoder(MODEL_FOLDER, WORD_WIDTH, graph)
  return secondsFor(async () => {
    for (let first = 0; first < texts.length; first += AT_ONCE)
      await encode(texts.slice(first, first + AT_ONCE))
  })
}

const TIMINGS: Record<string, () => Promise<number>> = {
  encoder: () => encoding(own(passages())),
  paragraphs: () => secondsFor(() => own(analysed).forEach(({ start, end }) => nlp(text.slice(start, end)))),
  document: () => secondsFor(() => nlp(text)),
  async melbert() {
    const perWord = passages().flatMap((passage) => passage.starts.map(() => passage))
    const sample = own(perWord.filter((_, index) => index % SAMPLE === 0))
    const piecesIn = (texts: readonly Pieces[]): number => texts.reduce((sum, { ids }) => sum + ids.length, 0)
    const seconds = await encoding(sample, readFileSync('bench/full-precision.onnx'))
    return (seconds * piecesIn(own(perWord))) / piecesIn(sample)
  },
}

console.log(await TIMINGS[what]())
