/**
 * Writes the examples that training reads, so that words, senses and word pieces are the engine's own.
 * Arguments: the data folder, the encoder's `tokenizer.json`, and the folder to write to.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readFigures } from '../../evaluation/corpora/figures.ts'
import { readSemCor } from '../../evaluation/corpora/semcor.ts'
import { readRestOfVua, readVua } from '../../evaluation/corpora/vua.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { glossOf } from '../../src-core/evidence/context/glosses.ts'
import { pieceCutter, type Pieces } from '../../src-core/evidence/context/pieces.ts'
import { passageReader, type Passage } from '../../src-core/words/words.ts'
import { clausesOf } from './clauses.ts'
import {
  figureLabels,
  fullerLabels,
  metaphorLabels,
  senseLabels,
  synsetLabels,
  type Labels,
} from './labels.ts'
import { readFullerFigures, usesIn } from './pivot-senses.ts'

/** Longer sentences are rare, and would not fit the encoder if their words were long too. */
const MOST_WORDS = 120

const [data, tokenizer, out] = process.argv.slice(2)
const dictionary = wordNet()
const readPassage = passageReader(dictionary)
const cut = pieceCutter(JSON.parse(readFileSync(tokenizer, 'utf8')) as object)

function write(name: string, lines: readonly object[]): void {
  writeFileSync(join(out, `${name}.jsonl`), lines.map((line) => `${JSON.stringify(line)}\n`).join(''))
  console.error(`${name}: ${lines.length}`)
}

/** A sentence is left out if `label` finds nothing in it to learn from. */
function writeExamples<Sentence extends { text: string }>(
  name: string,
  sentences: readonly Sentence[],
  label: (passage: Passage, sentence: Sentence) => Labels | undefined,
): void {
  const examples = sentences.flatMap((sentence): (Pieces & Labels)[] => {
    const passage = readPassage(sentence.text, { start: 0, end: sentence.text.length })
    const labels = passage.words.length > 0 && passage.words.length <= MOST_WORDS && label(passage, sentence)
    return labels ? [{ ...cut(passage), ...labels }] : []
  })
  write(name, examples)
}

mkdirSync(out, { recursive: true })
const rows = Array.from({ length: dictionary.synsetCount }, (_, row) => row)
write(
  'synsets',
  rows.map((row) => ({
    text: glossOf(dictionary.synset(row)),
    file: dictionary.file(row),
    neighbours: [...dictionary.neighbours(row)],
  })),
)
const quoted = rows.flatMap((row) => dictionary.synset(row).examples.map((text) => ({ text, row })))
writeExamples('wordnet-train', quoted, (passage, { row }) => synsetLabels(passage, row))
for (const split of ['train', 'choose'] as const) {
  writeExamples(`semcor-${split}`, readSemCor(data, split), senseLabels)
  writeExamples(`vua-${split}`, readVua(data, split), metaphorLabels)
}
writeExamples('vua-rest', readRestOfVua(data), metaphorLabels)

const [train, hard, dev] = (['train', 'hard', 'dev'] as const).map((split) => readFigures(data, split))
for (const [split, sentences] of Object.entries({ train, hard, dev }))
  writeExamples(`figures-${split}`, sentences, figureLabels)
// The second pass sees every figure again, a third of them in their clauses alone, and fewer of the plain sentences.
const again = [...train.filter(({ figures }, index) => figures.length > 0 || index % 4 === 0), ...hard]
writeExamples(
  'figures-again',
  again.flatMap((sentence, index) => (index % 3 === 0 ? clausesOf(sentence) : [sentence])),
  figureLabels,
)

const fuller = readFullerFigures(data)
const uses = usesIn(fuller)
writeFileSync(join(out, 'uses.json'), `${JSON.stringify([...uses])}\n`)
writeExamples('fuller-train', fuller, fullerLabels(uses, 'counted'))
writeExamples('fuller-dev', dev, fullerLabels(uses, 'new'))
