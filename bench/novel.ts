/** Analyses the whole of Moby Dick in the app. */
import { inApp, report, secondsFor } from './timing.ts'

await inApp(async (scholar) => {
  await scholar.restart()
  const longest = await scholar.page.evaluateHandle(() => {
    const tasks = { milliseconds: 0 }
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        tasks.milliseconds = Math.max(tasks.milliseconds, duration)
    }).observe({ type: 'longtask' })
    return tasks
  })

  const whole = await secondsFor(async () => {
    await scholar.button('Read Moby Dick').click()
    report(
      'First highlight on the page',
      await secondsFor(() => scholar.text.locator('.pivot').first().waitFor()),
    )
    await scholar.page.getByText('Analysed', { exact: true }).waitFor({ timeout: 0 })
  })
  report('The whole novel analysed and stored', whole)
  report('Longest task in the window', `${Math.round((await longest.jsonValue()).milliseconds)} ms`)

  const peaks = await scholar.app.evaluate(({ app }) =>
    app.getAppMetrics().map(({ memory }) => memory.peakWorkingSetSize / 1024),
  )
  report(
    'Peak memory: the largest process; all of them added',
    `${Math.round(Math.max(...peaks))} MB; ${Math.round(peaks.reduce((a, b) => a + b))} MB`,
  )
  const { usage = 0 } = await scholar.page.evaluate(() => navigator.storage.estimate())
  report('IndexedDB', `${Math.round(usage / 1e6)} MB`)
})
