/** Times the desk on a long book with 10,000 annotations. Argument: the book's file. */
import { createHash } from 'node:crypto'
import { openBook } from '../src-core/analysis/open-book.ts'
import { isAnalysed } from '../src-core/books/book.ts'
import { tokensIn } from '../src-core/words/tokens.ts'
import { bookRecords, libraryAfter, put, writeLibrary } from '../src-core/work/library.ts'
import { annotationOf } from '../src-core/work/suggestions.ts'
import { openEngine } from '../src-core/analysis/open-engine.ts'
import { excerptOf } from '../src-core/analysis/excerpt.ts'
import { shiftCandidate } from '../src-core/analysis/shift.ts'
import type { Scholar } from '../test/app/scholar.ts'
import { inApp, percentile, report } from './timing.ts'

const ANNOTATIONS = 10_000
const QUERIES = 'sky|oak|fire, flame, burn|the|old prince|*ing|riv*|love|be|cannon'.split('|')

const book = await openBook(process.argv[2])
const id = createHash('sha256').update(book.text).digest('hex')

/** Copies of one real figure, spread evenly through the book. */
async function annotations(): Promise<ReturnType<typeof put>[]> {
  const model = 'Her pride had thawed a little.'
  const excerpt = excerptOf(model, [{ start: 0, end: model.length }], [], [{ start: 14, end: 20 }])
  const [figure] = await (await openEngine({ method: 'context' })).explain(excerpt)
  const words = book.paragraphs.filter(isAnalysed).flatMap((paragraph) => tokensIn(book.text, paragraph))
  return Array.from({ length: ANNOTATIONS }, (_, index) => {
    const word = words[10 + Math.floor((index * (words.length - 20)) / ANNOTATIONS)]
    const annotation = annotationOf(book.text, shiftCandidate(figure, word.start - figure.start))
    const own = {
      status: 'accepted',
      note: `Note ${index}`,
      tags: [`tag ${index % 20}`],
      modified: new Date().toISOString(),
    } as const
    return put('annotations', { ...annotation, ...own, tags: [...own.tags], book: id })
  })
}

/** Milliseconds from the next event of a kind in the window until `selector` matches and the frame is drawn. */
async function timed(
  scholar: Scholar,
  event: string,
  act: () => Promise<unknown>,
  selector = 'main',
): Promise<number> {
  const timer = await scholar.page.evaluateHandle(
    ([event, selector]) => ({
      done: new Promise<number>((resolve) => {
        const measure = async ({ timeStamp }: Event): Promise<void> => {
          do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
          while (!document.querySelector(selector))
          resolve(performance.now() - timeStamp)
        }
        addEventListener(event, measure, { capture: true, once: true })
      }),
    }),
    [event, selector],
  )
  await act()
  return timer.evaluate(({ done }) => done)
}

async function sample(
  what: string,
  times: number,
  measure: (round: number) => Promise<number>,
): Promise<void> {
  const milliseconds = []
  for (let round = 0; round < times; round++) milliseconds.push(await measure(round))
  report(what, percentile(milliseconds))
}

const method = process.argv[3] === 'lesk' ? 'lesk' : 'context'
const library = writeLibrary(libraryAfter([...bookRecords(id, book, { method }), ...(await annotations())]))

await inApp(async (scholar) => {
  // The bundler that runs this file names each function by a call, which the page must have too.
  const start = (): Promise<unknown> => scholar.page.evaluate('window.__name = (named) => named')
  await scholar.willOpen(scholar.file('library.twofold', library))
  await scholar.menu('import-library')
  await scholar.page.getByText('Analysed', { exact: true }).waitFor({ timeout: 0 })

  await sample('Opening the book, in an app just started', 5, async () => {
    await scholar.menu('library')
    await scholar.restart()
    await start()
    return timed(scholar, 'click', () => scholar.button(book.title).click(), 'article .pivot')
  })
  await scholar.page.waitForTimeout(3000)
  await sample('Turning to a chapter', 40, (round) =>
    timed(scholar, 'input', () =>
      scholar.box('Contents').selectOption({ index: (1 + round * 37) % book.chapters.length }),
    ),
  )
  await scholar.view('Review')
  await sample('A decision in the queue', 40, async () => {
    await scholar.allSaved()
    return timed(scholar, 'keydown', () => scholar.page.keyboard.press('r'))
  })
  await scholar.view('Search')
  await sample('A search', 2 * QUERIES.length, (round) =>
    timed(scholar, 'input', () => scholar.box('Search').fill(QUERIES[round % QUERIES.length])),
  )
})
