/**
 * Writes the examples that training reads, so that words, senses and word pieces are the engine's own.
 * Arguments: the data folder, the encoder's `tokenizer.json`, and the folder to write to.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readFigures, type FigureSentence } from '../../evaluation/corpora/figures.ts'
import type { Labelled } from '../../evaluation/corpora/labelled.ts'
import { readSemCor, type SenseLabel } from '../../evaluation/corpora/semcor.ts'
import { readRestOfVua, readVua } from '../../evaluation/corpora/vua.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { FIELDS, KINDS } from '../../src-core/candidates/fields.ts'
import { glossOf } from '../../src-core/evidence/context/glosses.ts'
import { pieceCutter, type Pieces } from '../../src-core/evidence/context/pieces.ts'
import { CARRIED_OVER_TRAITS, traitsOf, type OptionTraits } from '../../src-core/evidence/context/traits.ts'
import { overlaps, type Span } from '../../src-core/span.ts'
import { optionsOf, passageReader, type Option, type Passage } from '../../src-core/words/words.ts'
import { clausesOf } from './clauses.ts'

/** A word, its options, and which of them are right. None are, where that is not known. */
interface Choice {
  word: number
  options: OptionTraits[]
  right: number[]
}

interface Example extends Pieces {
  ordinary?: Choice[]
  pictured?: Choice[]
  meant?: Choice[]
  metaphor?: number[]
  figures?: { pivots: number[]; grade: number; kind: number; topic: number; source: number; target: number }[]
}

/** Longer sentences are rare, and would not fit the encoder if their words were long too. */
const MOST_WORDS = 120

const [data, tokenizer, out] = process.argv.slice(2)
const dictionary = wordNet()
const readPassage = passageReader(dictionary)
const cut = pieceCutter(JSON.parse(readFileSync(tokenizer, 'utf8')) as object)

function example(text: string, label: (passage: Passage) => Partial<Example>): Example[] {
  const passage = readPassage(text, { start: 0, end: text.length })
  const { length } = passage.words
  return length > 0 && length <= MOST_WORDS ? [{ ...cut(passage), ...label(passage) }] : []
}

function choice(
  passage: Passage,
  word: number,
  options: readonly Option[],
  isRight: (option: Option) => boolean,
): Choice {
  const right = options.flatMap((option, index) => (isRight(option) ? [index] : []))
  return { word, options: traitsOf(passage, word, options), right }
}

const teaches = ({ options, right }: Choice): boolean => right.length > 0 && right.length < options.length
const among =
  (keys: string[] = []) =>
  (option: Option): boolean =>
    option ? keys.includes(option.key) : keys.length === 0
const wordAt = ({ words }: Passage, span: Span): number => words.findIndex((word) => overlaps(word, span))

function senseExample({ text, labels }: Labelled<SenseLabel>): Example[] {
  return example(text, (passage) => ({
    ordinary: passage.words
      .flatMap((word, index) => {
        const label = labels.find((each) => overlaps(each, word))
        return label ? [choice(passage, index, optionsOf(passage, index), among(label.keys))] : []
      })
      .filter(teaches),
  })).filter(({ ordinary }) => ordinary?.length)
}

function dictionaryExamples(row: number): Example[] {
  return dictionary
    .synset(row)
    .examples.flatMap((text) =>
      example(text, (passage) => ({
        ordinary: passage.words
          .map((_, index) =>
            choice(passage, index, optionsOf(passage, index), (option) => option?.synset === row),
          )
          .filter(teaches),
      })),
    )
    .filter(({ ordinary }) => ordinary?.length)
}

function metaphorExample({ text, labels }: Labelled<{ metaphor: boolean }>): Example[] {
  return example(text, ({ words }) => ({
    metaphor: words.map((word) => Number(labels.some((label) => label.metaphor && overlaps(label, word)))),
  }))
}

function figureExample({ text, figures }: FigureSentence): Example[] {
  return example(text, (passage) => {
    const pivots = figures
      .flatMap((figure) => figure.pivots)
      .map((pivot) => ({ ...pivot, word: wordAt(passage, pivot) }))
      .filter(({ word }) => word >= 0 && passage.words[word].senses.length > 0)
    const ownChoice = (word: number, keys?: string[]): Choice =>
      choice(passage, word, passage.words[word].senses, among(keys))
    return {
      figures: figures
        .map((figure) => ({
          pivots: [...new Set(figure.pivots.map((pivot) => wordAt(passage, pivot)))].filter(
            (word) => word >= 0,
          ),
          grade: figure.grade,
          kind: KINDS.indexOf(figure.kind),
          topic: figure.topic ? wordAt(passage, figure.topic) : -1,
          source: FIELDS.indexOf(figure.source),
          target: FIELDS.indexOf(figure.target),
        }))
        .filter((figure) => figure.pivots.length > 0),
      pictured: pivots.map(({ word, pictured }) => ownChoice(word, pictured)),
      meant: pivots.map(({ word, meant }) => {
        const { options, right } = ownChoice(word, meant)
        return {
          word,
          options: [...options, CARRIED_OVER_TRAITS],
          right: meant?.length === 0 ? [options.length] : right,
        }
      }),
    }
  })
}

function write(name: string, lines: readonly object[]): void {
  writeFileSync(join(out, `${name}.jsonl`), lines.map((line) => `${JSON.stringify(line)}\n`).join(''))
  console.error(`${name}: ${lines.length}`)
}

mkdirSync(out, { recursive: true })
const rows = Array.from({ length: dictionary.synsetCount }, (_, row) => row)
write(
  'synsets',
  rows.map((row) => {
    return {
      text: glossOf(dictionary.synset(row)),
      file: dictionary.file(row),
      neighbours: [...dictionary.neighbours(row)],
    }
  }),
)
write('wordnet-train', rows.flatMap(dictionaryExamples))
for (const split of ['train', 'choose'] as const)
  write(`semcor-${split}`, readSemCor(data, split).flatMap(senseExample))
for (const split of ['train', 'choose'] as const)
  write(`vua-${split}`, readVua(data, split).flatMap(metaphorExample))
write('vua-rest', readRestOfVua(data).flatMap(metaphorExample))
for (const split of ['train', 'hard', 'dev'] as const)
  write(`figures-${split}`, readFigures(data, split).flatMap(figureExample))
// The second pass sees every figure again, a third of them in their clauses alone, and fewer of the plain sentences.
write(
  'figures-again',
  [
    ...readFigures(data, 'train').filter(({ figures }, index) => figures.length > 0 || index % 4 === 0),
    ...readFigures(data, 'hard'),
  ]
    .flatMap((sentence, index) => (index % 3 === 0 ? clausesOf(sentence) : [sentence]))
    .flatMap(figureExample),
)
