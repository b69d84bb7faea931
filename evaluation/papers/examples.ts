import { openEngine } from '../../src-core/analysis/open-engine.ts'
import { METHODS, WEBSTER, WORDNET } from '../../src-core/analysis/settings.ts'
import { definitionOf } from '../../src-core/dictionary/dictionary.ts'
import { printHeadings, printRow } from '../markdown.ts'
import { wholeOf } from '../measuring.ts'

/** Lesk's examples, each with its doubtful word and the senses that would be right. The senses are model-labelled. */
const EXAMPLES: [text: string, word: string, right: string][] = [
  ['pine cone', 'pine', 'pine%1:20:00:: webster:pine.n2.1'],
  ['pine cone', 'cone', 'cone%1:20:00:: webster:cone.n1.3'],
  ['coal ash', 'ash', 'ash%1:27:01:: webster:ash.n2.1'],
  ['Time flies like an arrow', 'flies', 'fly%2:38:06:: fly%2:38:02:: webster:fly.v1.4'],
  [
    'Fruit flies like a banana',
    'flies',
    'fly%1:05:00:: fruit_fly%1:05:00:: webster:fly.n1.1a webster:fly.n1.1b webster:fruit_fly.n1.1',
  ],
  ['I have a mole on my skin', 'mole', 'mole%1:07:00:: webster:mole.n1.2'],
  ['There is a mole tunnelling in my lawn', 'mole', 'mole%1:05:00:: webster:mole.n4.1'],
  ['They built a mole to stop the waves', 'mole', 'mole%1:06:00:: webster:mole.n3.1'],
  ['Stoke the stove in the galley', 'galley', 'galley%1:06:00:: webster:galley.n1.2'],
  [
    'belted round by wharves as Indian isles by coral reefs',
    'reefs',
    'reef%1:17:00:: coral_reef%1:17:00:: webster:reef.n1.1 webster:coral_reefs.n1.1',
  ],
]

const SHOWN_WORDS = 5

export async function printExamples(): Promise<void> {
  const columns = [WORDNET, WEBSTER].flatMap((dictionary) =>
    METHODS.map((method) => ({ method, dictionary })),
  )
  const engines = await Promise.all(columns.map(openEngine))
  printHeadings('Example', ...columns.map(({ method, dictionary }) => `\`${method}\`, ${dictionary}`))
  for (const [text, word, right] of EXAMPLES) {
    const cells = []
    for (const engine of engines) {
      const { words } = await engine.analyse(wholeOf(text))
      const key = words.find(({ start, end }) => text.slice(start, end) === word)?.sense ?? ''
      const given = definitionOf(engine.dictionary, key).split(' ').slice(0, SHOWN_WORDS).join(' ')
      cells.push(right.split(' ').includes(key) ? '✓' : `✗ ${given}`)
    }
    printRow(text.replace(word, `*${word}*`), ...cells)
  }
}
