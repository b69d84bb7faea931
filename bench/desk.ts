/** Times what a scholar waits for at the desk, once an analysed book has been given an annotation for every fifty words. */
import { createHash } from 'node:crypto'
import { excerptOf } from '../src-core/analysis/excerpt.ts'
import { openEngine } from '../src-core/analysis/open-engine.ts'
import { shiftCandidate } from '../src-core/analysis/shift.ts'
import { isAnalysed, type Book } from '../src-core/books/book.ts'
import { tokensIn } from '../src-core/words/tokens.ts'
import { bookRecords, libraryAfter, put, writeLibrary } from '../src-core/work/library.ts'
import { annotationOf } from '../src-core/work/suggestions.ts'
import type { Scholar } from '../test/app/scholar.ts'
import { inSeconds, percentile, secondsFor, type Figures } from './timing.ts'

const WORDS_TO_AN_ANNOTATION = 50
const QUERIES = 'sky|oak|fire, flame, burn|the|old prince|*ing|riv*|love|be|cannon'.split('|')

/** Copies of one real figure, spread evenly through the book. */
async function annotations(book: Book, id: string): Promise<ReturnType<typeof put>[]> {
  const model = 'Her pride had thawed a little.'
  const excerpt = excerptOf(model, [{ start: 0, end: model.length }], [], [{ start: 14, end: 20 }])
  const [figure] = await (await openEngine({ method: 'context' })).explain(excerpt)
  const words = book.paragraphs.filter(isAnalysed).flatMap((paragraph) => tokensIn(book.text, paragraph))
  return Array.from({ length: Math.floor((words.length - 20) / WORDS_TO_AN_ANNOTATION) }, (_, index) => {
    const word = words[10 + index * WORDS_TO_AN_ANNOTATION]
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

/** Times in the window are 95th percentiles. */
export async function deskFigures(scholar: Scholar, book: Book): Promise<Figures> {
  const id = createHash('sha256').update(book.text).digest('hex')
  const library = libraryAfter([
    ...bookRecords(id, book, { method: 'context' }),
    ...(await annotations(book, id)),
  ])
  await scholar.willOpen(scholar.file('library.twofold', writeLibrary(library)))
  await scholar.menu('import-library')
  await scholar.page.getByText(/^Imported /).waitFor()
  await scholar.allSaved()

  const figures: Figures = {}
  async function sample(
    what: string,
    rounds: number,
    measure: (round: number) => Promise<number>,
  ): Promise<void> {
    figures[`App: ${what}`] = `${Math.round(await percentile(0.95, rounds, measure))} ms`
  }
  await sample('opening the book, in an app just started', 3, async () => {
    await scholar.menu('library')
    await scholar.page.getByText('Your library').waitFor()
    await scholar.restart()
    // The bundler that runs this file names each function by a call, which the page must have too.
    await scholar.page.evaluate('window.__name = (named) => named')
    return timed(scholar, 'click', () => scholar.button(book.title).click(), 'article .pivot')
  })
  await scholar.page.waitForTimeout(3000)
  await sample('turning to a chapter', 20, (round) =>
    timed(scholar, 'input', () =>
      scholar.box('Contents').selectOption({ index: (1 + round * 37) % book.chapters.length }),
    ),
  )
  await scholar.view('Review')
  await sample('a decision in the queue', 20, async () => {
    await scholar.allSaved()
    return timed(scholar, 'keydown', () => scholar.page.keyboard.press('r'))
  })
  await scholar.view('Search')
  await sample('a search', 2 * QUERIES.length, (round) =>
    timed(scholar, 'input', () => scholar.box('Search').fill(QUERIES[round % QUERIES.length])),
  )
  await scholar.menu('table')
  await sample('changing an option in Lesk’s table', 20, () =>
    timed(scholar, 'click', () => scholar.box('Use examples').click(), '[aria-busy=false]'),
  )
  await scholar.button('Close').click()
  const exporting = async (format: string): Promise<string> =>
    inSeconds(await secondsFor(() => scholar.exported(`export.${format}`, format)))
  return {
    ...figures,
    'App: exporting the annotations as CSV; as DOCX': `${await exporting('csv')}; ${await exporting('docx')}`,
  }
}
