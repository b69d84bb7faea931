import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DomUtils, parseDocument } from 'htmlparser2'
import { joinTokens, type Labelled } from './labelled.ts'
import type { SenseLabel } from './semcor.ts'

/** A set from the unified evaluation framework of Raganato, Camacho-Collados and Navigli 2017. */
export function readWsd(data: string, set: 'semeval2007' | 'ALL'): Labelled<SenseLabel>[] {
  const read = (ending: string): string => readFileSync(join(data, `wsd/${set}.${ending}`), 'utf8')
  const gold = new Map(
    read('gold.key.txt')
      .split('\n')
      .map((line) => line.trim().split(' '))
      .map(([id, ...keys]) => [id, { keys }]),
  )
  return DomUtils.getElementsByTagName('sentence', parseDocument(read('data.xml'), { xmlMode: true })).map(
    (sentence) =>
      joinTokens(
        DomUtils.findAll(() => true, sentence.children).map((token) => ({
          written: DomUtils.textContent(token).replace('-LRB-', '(').replace('-RRB-', ')'),
          label: gold.get(token.attribs.id),
        })),
      ),
  )
}
