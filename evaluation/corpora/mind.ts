import { join } from 'node:path'
import { Parser } from 'htmlparser2'
import type { Span } from '../../src-core/span.ts'
import { readJsonLines, type Labelled } from './labelled.ts'

/** The passages of The Mind is a Metaphor in which the figurative words are marked. */
export function readMindMetaphors(data: string): Labelled<object>[] {
  return readJsonLines<{ text_html: string }>(join(data, 'mind-metaphors/19th-century.jsonl'))
    .map(({ text_html: html }) => {
      let text = ''
      let start = 0
      const labels: Span[] = []
      new Parser({
        ontext: (words) => (text += words.replace(/\s+/g, ' ')),
        onopentagname: (name) => (name === 'br' ? (text += '\n') : name === 'b' && (start = text.length)),
        onclosetag: (name) => name === 'b' && labels.push({ start, end: text.length }),
      }).end(html)
      return { text, labels }
    })
    .filter(({ labels }) => labels.length > 0)
}
