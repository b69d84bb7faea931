import { join } from 'node:path'
import { execFileSync } from 'node:child_process'
import { joinTokens, type Labelled } from './labelled.ts'

/** `keys` is empty for a word that has no sense here: a person's name, or a grammatical word. */
export type SenseLabel = { keys: string[] }

/** Every fortieth file is kept out of training, to choose on: `semeval2007` alone has only 455 words. */
const CHOOSING_EVERY = 40

export function readSemCor(data: string, split: 'train' | 'choose'): Labelled<SenseLabel>[] {
  const archive = join(data, 'semcor/semcor3.0.tar.xz')
  const sgml = execFileSync('tar', ['-xOf', archive], { encoding: 'latin1', maxBuffer: 2 ** 28 })
  return sgml
    .split('<context filename=')
    .slice(1)
    .sort()
    .filter((_, index) => (index % CHOOSING_EVERY === 0) === (split === 'choose'))
    .flatMap((file) => file.split('<s snum=').slice(1))
    .map((sentence) =>
      joinTokens(
        Array.from(sentence.matchAll(/<(?:wf|punc)([^>]*)>([^<]*)</g), ([, attributes, written]) => ({
          written: written.replaceAll('_', ' '),
          label: labelOf(attributes),
        })),
      ),
    )
}

function labelOf(attributes: string): SenseLabel | undefined {
  const value = (name: string): string | undefined => new RegExp(` ${name}=(\\S+)`).exec(attributes)?.[1]
  if (value('pn')) return value('pn') === 'person' ? { keys: [] } : undefined
  if (value('cmd') === 'ignore' || value('ot') === 'notag') return { keys: [] }
  const endings = value('lexsn')?.split(';')
  return endings && { keys: endings.map((ending) => `${value('lemma')}%${ending}`) }
}
