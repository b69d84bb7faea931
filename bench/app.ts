/** Times the real app as it starts, imports and analyses. */
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { Scholar } from '../test/app/scholar.ts'
import { resultOf } from './command-line.ts'
import { deskFigures } from './desk.ts'
import type { Text } from './texts.ts'
import { inMegabytes, inSeconds, percentile, secondsFor, type Figures } from './timing.ts'

/** A scholar takes at least this long to choose a file. */
const CHOOSING_MILLISECONDS = 2000

/** Runs the app on an empty library. */
async function inApp<Result>(folder: string, work: (scholar: Scholar) => Promise<Result>): Promise<Result> {
  const scholar = new Scholar(mkdtempSync(join(folder, 'app-')))
  await scholar.launch()
  scholar.page.setDefaultTimeout(0)
  await scholar.page.waitForTimeout(CHOOSING_MILLISECONDS)
  return work(scholar).finally(() => scholar.quit())
}

/** Seconds from the choice of a file to the first highlight on the page, and to the end of the analysis. */
async function importing(scholar: Scholar, file: string): Promise<{ first: number; whole: number }> {
  const shown = (selector: string, text = ''): Promise<unknown> =>
    scholar.page.waitForFunction(
      ([selector, text]) =>
        [...document.querySelectorAll(selector)].some((each) => each.textContent.startsWith(text)),
      [selector, text],
      { polling: 50 },
    )
  await scholar.willOpen(file)
  const first = await secondsFor(async () => {
    await scholar.menu('import')
    await shown('article .pivot')
  })
  return { first, whole: first + (await secondsFor(() => shown('header span', 'Analysed'))) }
}

export async function appFigures(text: Text): Promise<{ figures: Figures; seconds: number }> {
  const { figures, seconds } = await inApp(text.folder, async (scholar) => {
    const longest = await scholar.page.evaluateHandle(() => {
      const tasks = { milliseconds: 0 }
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries())
          tasks.milliseconds = Math.max(tasks.milliseconds, duration)
      }).observe({ type: 'longtask' })
      return tasks
    })
    const { first, whole } = await importing(scholar, text.file)
    const { milliseconds } = await longest.jsonValue()
    const peaks = await scholar.app.evaluate(({ app }) =>
      app.getAppMetrics().map(({ memory }) => 1024 * memory.peakWorkingSetSize),
    )
    const { usage = 0 } = await scholar.page.evaluate(() => navigator.storage.estimate())
    const figures = {
      'App: import to the first highlight (target 2 s)': inSeconds(first),
      'App: analysed and stored': inSeconds(whole),
      'App: longest task in the window meanwhile (target 100 ms)':
        milliseconds > 0 ? `${Math.round(milliseconds)} ms` : 'under 50 ms',
      'App: peak memory of the analysis; of all processes added': [
        Math.max(...peaks),
        peaks.reduce((a, b) => a + b),
      ]
        .map(inMegabytes)
        .join('; '),
      'App: IndexedDB (target 30 MB for Moby Dick)': inMegabytes(usage),
      ...(await deskFigures(scholar, text.book)),
    }
    return { figures, seconds: whole }
  })
  if (!existsSync(resultOf(text))) return { figures, seconds }
  const { whole } = await inApp(text.folder, (scholar) => importing(scholar, resultOf(text)))
  return { figures: { ...figures, 'App: opening a result of `analyze`': inSeconds(whole) }, seconds }
}

export function startFigures(folder: string): Promise<Figures> {
  return inApp(folder, async (scholar) => {
    const seconds = await percentile(0.5, 5, async () => {
      await scholar.quit()
      return secondsFor(() => scholar.launch())
    })
    return { 'From launch to a usable window (target 1.5 s)': inSeconds(seconds) }
  })
}
