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

/** Takes text through words, evidence and readings to candidates, one passage at a time on one thread. */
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
    for (const passage of this.passages(excerpt)) {
      const weighing = await this.method.weigh(passage)
      const settled = this.settle(passage, weighing, excerpt.pins)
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
    const candidates: Candidate[] = []
    for (const passage of this.passages(excerpt)) {
      const picked = [...passage.words.keys()].filter((word) =>
        excerpt.picked.some((span) => overlaps(span, passage.words[word])),
      )
      if (picked.length === 0) continue
      const weighing = await this.method.weigh(passage)
      const candidate = await weighing.figure(
        this.settle(passage, weighing, excerpt.pins),
        excerpt.pins,
        picked,
      )
      candidates.push(shiftCandidate(candidate, excerpt.offset))
    }
    return candidates
  }

  async inspect(excerpt: Excerpt): Promise<Inspection[]> {
    const inspections: Inspection[] = []
    for (const passage of this.passages(excerpt)) {
      const weighing = await this.method.weigh(passage)
      const settled = this.settle(passage, weighing, excerpt.pins)
      const result = shiftPassage(passageResult(settled), excerpt.offset)
      inspections.push({
        ...result,
        ...inspect(this.dictionary, this.method, weighing, settled, excerpt.offset),
      })
    }
    return inspections
  }

  private settle(passage: Passage, { fits }: Weighing, pins: readonly Pin[]): SettledPassage {
    return new SettledPassage(
      passage,
      pinned(passage, fits, pins, 'ordinary'),
      this.method.links,
      this.settling,
    )
  }
}
