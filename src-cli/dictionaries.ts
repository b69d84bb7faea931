import type { Command } from 'commander'
import { chosenDictionary, installedWebster } from '../src-core/analysis/dictionaries.ts'
import { WEBSTER, WORDNET } from '../src-core/analysis/settings.ts'
import { sizeRows } from '../src-core/dictionary/size.ts'
import { withOutput } from './options.ts'
import { asJson, columns, refuseToOverwrite, write, type OutputOptions } from './output.ts'

export function addDictionaries(program: Command): void {
  const command = program
    .command('dictionaries')
    .description('compare the sizes of WordNet, an installed Webster and any others')
    .argument('[file...]', 'gcide.dict.dz, or CSV or TSV glossaries')
  withOutput(command).action(async (files: string[], { format, out }: OutputOptions) => {
    refuseToOverwrite(files, [out])
    const names = new Set([WORDNET, ...(installedWebster() ? [WEBSTER] : []), ...files])
    const sizes = []
    for (const dictionary of names) sizes.push((await chosenDictionary({ dictionary })).size)
    await write(
      format === 'json'
        ? asJson(sizes)
        : columns(
            sizeRows(sizes),
            sizes.map((_, index) => index + 1),
          ),
      out,
    )
  })
}
