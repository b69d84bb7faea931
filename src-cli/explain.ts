import type { Command } from 'commander'
import { excerptOf } from '../src-core/analysis/excerpt.ts'
import { matchesInWords, type Inspection } from '../src-core/analysis/inspect.ts'
import { analysable } from '../src-core/analysis/open-book.ts'
import { openEngine } from '../src-core/analysis/open-engine.ts'
import { isAnalysed } from '../src-core/books/book.ts'
import { bookFromText } from '../src-core/books/read-book.ts'
import { quote } from '../src-core/span.ts'
import { settingsOf, withOutput, withSettings, type SettingsOptions } from './options.ts'
import { asJson, clipped, columns, refuseToOverwrite, write, type OutputOptions } from './output.ts'

const DEFINITION_WIDTH = 70

export function addExplain(program: Command): void {
  const command = program
    .command('explain')
    .description('print Lesk’s table for a few words or a sentence')
    .argument('<text>')
  withSettings(withOutput(command)).action(
    async (written: string, options: OutputOptions & SettingsOptions) => {
      refuseToOverwrite([options.dictionary], [options.out])
      const { text, paragraphs } = analysable(bookFromText('Text', written))
      const engine = await openEngine(settingsOf(options))
      const passages = await engine.inspect(excerptOf(text, paragraphs.filter(isAnalysed)))
      await write(
        options.format === 'json' ? asJson({ text, passages }) : printTable(text, passages),
        options.out,
      )
    },
  )
}

/** Lesk's table: each word's senses, how many words each definition shares with the others, and the winner starred. */
function printTable(text: string, inspections: readonly Inspection[]): string {
  function rowsOf(word: Inspection['words'][number]): string[][] {
    if (!word.senses.some((sense) => sense.chosen)) return [[quote(text, word), '---', '', '']]
    return word.senses.flatMap(({ key, chosen, definition, matches }, index) => {
      const { count, words } = matchesInWords(matches)
      const paths = chosen
        ? word.paths.map(({ nodes }) =>
            nodes.map(({ kind, name }) => (kind === 'word' ? name.toUpperCase() : name)).join(' → '),
          )
        : []
      return [
        [
          index === 0 ? quote(text, word) : '',
          chosen ? `${key}*` : key,
          String(count),
          clipped(definition, DEFINITION_WIDTH),
        ],
        ...[words, ...paths].filter(Boolean).map((line) => ['', '', '', `  ${line}`]),
      ]
    })
  }
  const words = inspections.flatMap((inspection) => inspection.words)
  return columns([['Word', 'Sense', 'Count', 'Definition and matches'], ...words.flatMap(rowsOf)], [2])
}
