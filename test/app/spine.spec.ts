import { createServer } from 'node:http'
import { FRENCH, LOOMINGS, wholeChapters } from '../texts.ts'
import { expect, test } from './scholar.ts'

test('a highlight accepted with a note is kept across a restart, and exported', async ({ scholar }) => {
  await scholar.importBook()
  await scholar.pivot('November').click()
  await expect(scholar.box('As pictured')).toContainText('the month following October')
  await expect(scholar.box('As meant')).toContainText('said of “my soul”')
  await scholar.button('Accept').click()
  await scholar.box('Note').fill('=Weather within; <b>not</b> without.')
  await scholar.allSaved()

  await scholar.restart()
  await scholar.pivot('November').click()
  await expect(scholar.button('Accept')).toHaveAttribute('aria-pressed', 'true')
  await expect(scholar.box('Note')).toHaveValue('=Weather within; <b>not</b> without.')
  expect(await scholar.rows()).toMatchObject([
    {
      chapter: 'CHAPTER 1. Loomings.',
      quote: expect.stringContaining('November'),
      decision: 'accepted',
      note: "'=Weather within; <b>not</b> without.",
    },
  ])
})

test('Moby Dick opens in one click, is read while it is analysed, and can be cancelled', async ({
  scholar,
}) => {
  await scholar.button('Read Moby Dick').click()
  await expect(scholar.box('Contents').getByRole('option')).toHaveCount(138)
  await expect(scholar.text).toContainText('Call me Ishmael.')
  await expect(scholar.pivot('November')).toBeVisible()
  await expect(scholar.box('Analysis')).toBeVisible()

  await scholar.button('Cancel').click()
  await expect(scholar.button('Resume')).toBeVisible()
  await scholar.restart()
  await expect(scholar.pivot('November')).toBeVisible()
  await scholar.button('Resume').click()
  await expect(scholar.button('Cancel')).toBeVisible()
})

test('a book that is cancelled while it waits its turn stays so after a restart', async ({ scholar }) => {
  const book = (title, first) =>
    scholar.file(`${title}.txt`, wholeChapters(...Array.from({ length: 40 }, (_, index) => first + index)))
  await scholar.willOpen(book('First', 1), book('Second', 41), book('Third', 81))
  await scholar.button('Import books…').click()
  const listed = (title) => scholar.page.getByRole('listitem').filter({ hasText: title })
  await expect(scholar.button('Cancel', listed('Third'))).toBeVisible()

  await scholar.button('Cancel', listed('Second')).click()
  await expect(scholar.button('Resume', listed('Second'))).toBeVisible()
  await scholar.restart()
  await expect(scholar.button('Cancel', listed('First'))).toBeVisible()
  await expect(scholar.button('Cancel', listed('Third'))).toBeVisible()
  await expect(scholar.button('Resume', listed('Second'))).toBeVisible()
})

test('an analysis goes on after a quit, to the result that it would have had', async ({ scholar }) => {
  await scholar.willOpen(scholar.file('Moby.txt', wholeChapters(1, 2, 3, 4)))
  await scholar.button('Import books…').click()
  await expect(scholar.pivot('November')).toBeVisible()
  await scholar.restart()
  await scholar.analysed()
  await scholar.view('Review')
  const resumed = await scholar.page.getByTestId('queue').textContent()

  await scholar.button('Moby').click()
  await scholar.button('Analyse again').click()
  await scholar.button('Close').click()
  await expect(scholar.button('Cancel')).toBeVisible()
  await scholar.analysed()
  await expect(scholar.page.getByTestId('queue')).toHaveText(resumed)
})

test('bad files each get their cause, and leave no book', async ({ scholar }) => {
  const binary = Buffer.from(Array.from({ length: 4000 }, (_, index) => (index * 131) % 256))
  await scholar.willOpen(
    scholar.file('a.txt', ''),
    scholar.file('b.txt', binary),
    scholar.file('c.txt', FRENCH),
  )
  await scholar.button('Import books…').click()
  await expect(scholar.page.getByRole('alert')).toHaveText([
    /a\.txt: .*empty/,
    /b\.txt: .*binary/,
    /c\.txt: No English/,
  ])
  await scholar.restart()
  await expect(scholar.page.getByText('Your library')).toHaveCount(0)
})

test('books come by drop and by paste, markup stays text, and a second import is noticed', async ({
  scholar,
}) => {
  const dataTransfer = await scholar.page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'Dropped.txt'))
    transfer.items.add(
      new File(
        ['<h1>The Sea</h1><p>The <i>open</i> sea.</p><script>document.title = "run"</script>'],
        'Sea.html',
      ),
    )
    return transfer
  }, LOOMINGS)
  await scholar.page.dispatchEvent('body', 'drop', { dataTransfer })
  await expect(scholar.page.getByRole('listitem')).toHaveCount(2)

  await scholar.willOpen(scholar.file('Again.txt', `\ufeff${LOOMINGS.replaceAll('\n', '\r\n')}`))
  await scholar.button('Import books…').click()
  await expect(scholar.page.getByText('already in your library, as “Dropped”')).toBeVisible()

  await scholar.menu('paste')
  await scholar.box('Text').fill('The sea was <img src="x"> a great grey shroud.')
  await scholar.button('Add to library').click()
  await expect(scholar.text).toHaveText('The sea was <img src="x"> a great grey shroud.')
})

test('the window is sandboxed and isolated, and cannot reach the network', async ({ scholar }) => {
  let requests = 0
  const server = createServer((_, response) => response.end(String(++requests)))
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  const address = `http://127.0.0.1:${server.address().port}/`

  const loaded = []
  scholar.page.on('request', (request) => loaded.push(request.url()))
  await scholar.page.reload()
  await scholar.importBook()
  expect(new Set(loaded.map((url) => new URL(url).protocol))).toEqual(new Set(['app:']))

  const preferences = await scholar.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(await scholar.page.evaluate(() => [typeof require, typeof process])).toEqual([
    'undefined',
    'undefined',
  ])
  expect(
    await scholar.page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'fetched',
          () => 'refused',
        ),
      address,
    ),
  ).toBe('refused')
  expect(
    await scholar.app.evaluate(
      ({ net }, url) =>
        net.fetch(url).then(
          () => 'fetched',
          () => 'refused',
        ),
      address,
    ),
  ).toBe('refused')
  const inline = await scholar.page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    return window.ran
  })
  server.close()
  expect([inline, requests]).toEqual([undefined, 0])
  await expect.poll(() => scholar.errors.length).toBeGreaterThan(1)
  scholar.errors = scholar.errors.filter((error) => !error.includes('Content Security Policy'))
})
