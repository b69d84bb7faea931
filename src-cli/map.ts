import { Option, type Command } from 'commander'
import { chosenDictionary } from '../src-core/analysis/dictionaries.ts'
import { mapDictionaries } from '../src-core/analysis/map-dictionaries.ts'
import { headwordOf, idOf, type Dictionary } from '../src-core/dictionary/dictionary.ts'
import {
  DEFAULT_MAPPING,
  MAPPING_METHODS,
  type MappingMethod,
  type SenseLink,
} from '../src-core/mapping/links.ts'
import { THREADS, withOutput, withPool } from './options.ts'
import { asJson, clipped, refuseToOverwrite, write, type OutputOptions } from './output.ts'
import { progressOf } from './progress.ts'

const DEFINITION_WIDTH = 80

interface Options extends OutputOptions {
  readonly method: MappingMethod
  readonly word?: string[]
}

export function addMap(program: Command): void {
  const command = program
    .command('map')
    .description('link the senses of one dictionary to those of another')
    .argument('<from>', 'wordnet, webster, gcide.dict.dz, or a CSV or TSV glossary')
    .argument('<to>', 'the same')
    .addOption(
      new Option('--method <name>', 'the kind of evidence').choices(MAPPING_METHODS).default(DEFAULT_MAPPING),
    )
    .option('--word <headword...>', 'map these alone')
    .addOption(THREADS)
  withOutput(command).action(
    async (from: string, to: string, { method, word, format, out, threads }: Options) => {
      refuseToOverwrite([from, to], [out])
      const [ours, theirs] = [
        await chosenDictionary({ dictionary: from }),
        await chosenDictionary({ dictionary: to }),
      ]
      const settings = { from, to, method }
      const headwords = word && [...new Set(word.map(headwordOf))]
      await withPool(threads, async (pool) => {
        const links = await (headwords
          ? pool.run({ task: 'map', settings, headwords })
          : mapDictionaries(pool, settings, progressOf('Mapping')))
        await write(
          format === 'json' ? asJson(links) : printLinks(ours, theirs, headwords ?? ours.headwords(), links),
          out,
        )
      })
    },
  )
}

/** Each sense of the words that both dictionaries have, with its links below it. */
function printLinks(
  from: Dictionary,
  to: Dictionary,
  headwords: readonly string[],
  links: readonly SenseLink[],
): string {
  const linksOf = new Map<string, SenseLink[]>()
  for (const link of links) linksOf.set(link.from, [...(linksOf.get(link.from) ?? []), link])
  const described = (dictionary: Dictionary, headword: string): Map<string, string> =>
    new Map(
      dictionary
        .entry(headword)
        .map((sense) => [
          idOf(sense),
          `${idOf(sense)}  ${clipped(dictionary.synset(sense.synset).definition, DEFINITION_WIDTH)}`,
        ]),
    )
  const entries = headwords
    .filter((headword) => to.entry(headword).length > 0 && from.entry(headword).length > 0)
    .map((headword) => {
      const targets = described(to, headword)
      const lines = [...described(from, headword)].flatMap(([id, sense]) => [
        `  ${sense}`,
        ...(linksOf
          .get(id)
          ?.map(
            ({ to, relation, score }) => `    ${relation.padEnd(8)}  ${score.toFixed(2)}  ${targets.get(to)}`,
          ) ?? ['    no match']),
      ])
      return `${headword}\n${lines.join('\n')}\n`
    })
  return entries.join('\n') || 'The two dictionaries have no such headword in common.\n'
}
