import type { Dictionary } from '../dictionary/dictionary.ts'
import type { Method, Weighing } from '../evidence/method.ts'
import { pinned } from '../settling/pins.ts'
import type { SettlingName } from '../settling/settle.ts'
import { SettledPassage } from '../settling/settled-passage.ts'
import { overlaps } from '../span.ts'
import { passagesIn } from '../words/passages.ts'
import { passageReader, type Passage } from '../words/words.ts'
import type { Excerpt } from './excerpt.ts'
import { inspect, type Inspection } from './inspect.ts'
import { passageResult, wordResults } from './report.ts'
import { joinResults, type Candidate, type Pin, type Results } from './results.ts'
import { shiftCandidate, shiftPassage, shiftResults } from './shift.ts'

/** Passages that are weighed together: more than most sections hold, and few enough to keep memory small. */
const AT_ONCE = 64

/** Takes text through words, evidence and readings to candidates, on one thread. */
export class Engine {
  private readonly readPassage: ReturnType<typeof passageReader>

  constructor(
    readonly dictionary: Dictionary,
    readonly method: Method,
    readonly settling?: SettlingName,
  ) {
    this.readPassage = passageReader(dictionary)
  }

  passages({ text, paragraphs }: Excerpt): Passage[] {
    return paragraphs
      .flatMap((paragraph) => passagesIn(text, paragraph))
      .map((span) => this.readPassage(text, span))
  }

  async analyse(excerpt: Excerpt): Promise<Results> {
    const results: Results[] = []
    for await (const { weighing, settled } of this.settle(this.passages(excerpt), excerpt.pins)) {
      results.push({
        passages: [passageResult(settled)],
        words: wordResults(settled, this.method, weighing.metaphor),
        candidates: await weighing.candidates(settled, excerpt.pins),
      })
    }
    return shiftResults(joinResults(results), excerpt.offset)
  }

  /** Explains the words that the scholar picked as a figure: one candidate for each passage that holds any. */
  async explain(excerpt: Excerpt): Promise<Candidate[]> {
    const pickedIn = ({ words }: Passage): number[] =>
      [...words.keys()].filter((word) => excerpt.picked.some((span) => overlaps(span, words[word])))
    const passages = this.passages(excerpt).filter((passage) => pickedIn(passage).length > 0)
    const candidates: Candidate[] = []
    for await (const { weighing, settled } of this.settle(passages, excerpt.pins)) {
      const candidate = await weighing.figure(settled, excerpt.pins, pickedIn(settled.passage))
      candidates.push(shiftCandidate(candidate, excerpt.offset))
    }
    return candidates
  }

  async inspect(excerpt: Excerpt): Promise<Inspection[]> {
    const inspections: Inspection[] = []
    for await (const { weighing, settled } of this.settle(this.passages(excerpt), excerpt.pins)) {
      inspections.push({
        ...shiftPassage(passageResult(settled), excerpt.offset),
        ...inspect(this.dictionary, this.method, weighing, settled, excerpt.offset),
      })
    }
    return inspections
  }

  private async *settle(
    passages: readonly Passage[],
    pins: readonly Pin[],
  ): AsyncGenerator<{ weighing: Weighing; settled: SettledPassage }> {
    for (let first = 0; first < passages.length; first += AT_ONCE) {
      const some = passages.slice(first, first + AT_ONCE)
      for (const [index, weighing] of (await this.method.weigh(some)).entries()) {
        const fits = pinned(some[index], weighing.fits, pins, 'ordinary')
        yield { weighing, settled: new SettledPassage(some[index], fits, this.method.links, this.settling) }
      }
    }
  }
}
