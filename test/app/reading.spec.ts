import { wholeChapters } from '../texts.ts'
import { expect, test } from './scholar.ts'

test('the page keeps verse and italics, and remembers its place, size, theme and window', async ({
  scholar,
}) => {
  const verse =
    '  The ribs and terrors in the whale,\n  Arched over me a _dismal_ gloom,\n  While all God’s sun-lit waves rolled by,\n  And lift me deepening down to doom.'
  await scholar.importBook('Moby.txt', `${wholeChapters(1, 2)}\n\n${verse}`)
  await scholar.box('Contents').selectOption({ index: 1 })
  await expect(scholar.text.locator('.italic')).toHaveText('dismal')
  expect(await scholar.text.locator('.verse').last().innerText()).toContain('whale,\nArched')

  await scholar.button(/larger text/).click()
  await scholar.menu('settings')
  await scholar.page.getByLabel('Theme').selectOption('dark')
  await scholar.button('Close').click()
  await scholar.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1111, 722))
  await scholar.text.locator('.italic').scrollIntoViewIfNeeded()
  await expect
    .poll(() => scholar.page.evaluate(() => Object.values(JSON.parse(localStorage.preferences).places)[0]))
    .toBeGreaterThan(15_000)

  await scholar.restart()
  await expect(scholar.text.locator('.italic')).toBeInViewport()
  await expect(scholar.text).toHaveCSS('font-size', '20px')
  await expect(scholar.page.locator('html')).toHaveCSS('background-color', 'rgb(28, 27, 25)')
  expect(
    await scholar.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize()),
  ).toEqual([1111, 722])
})

test('one control runs from the most striking to every metaphor-related word, and the strip turns the page', async ({
  scholar,
}) => {
  await scholar.importBook()
  const count = scholar.page.locator('output')
  const all = parseInt(await count.textContent())
  await scholar.box('How much to highlight').fill('0')
  await expect(count).toHaveText('5 highlights')
  await scholar.box('How much to highlight').fill('9')
  await expect(count).toHaveText(new RegExp(`^${all} highlights, \\d+ words$`))
  expect(await scholar.text.locator('.related').count()).toBeGreaterThan(5)

  const strip = scholar.button('Where the highlights lie in the book')
  await strip.click({ position: { x: 0.9 * (await strip.boundingBox()).width, y: 10 } })
  await expect(scholar.text).toContainText('Mat-Maker')
})

test('a highlight lights its support and shows why, and a pinned sense is kept', async ({ scholar }) => {
  await scholar.importBook()
  await scholar.pivot('November').click()
  await expect(scholar.text.locator('.supports-meant', { hasText: 'soul' })).toBeVisible()
  await scholar.page.getByText('Why it was read this way').click()
  await expect(scholar.panel).toContainText(
    /damp as pictured, with drizzly: wet.*Settled left to right.*Settled best guess first.*consistent reading/s,
  )

  await scholar.button('damp', scholar.box('As pictured')).click()
  await scholar.button(/^a slight wetness/).click()
  await scholar.button('‹ Back to the highlight').click()
  await expect(scholar.box('As pictured')).toContainText('a slight wetness')

  await scholar.clickWord('purse')
  const senses = scholar.box('Senses').getByRole('button')
  await expect(senses.first()).toContainText('chosen')
  await scholar.button(/^contract one's lips/).click()
  await expect(senses.first()).toContainText(/contract one's lips.*100%.*pinned/s)
  await scholar.allSaved()

  await scholar.restart()
  await scholar.pivot('November').click()
  await expect(scholar.box('As pictured')).toContainText('a slight wetness')
})

test('a book is renamed, divided, and deleted with undo', async ({ scholar }) => {
  await scholar.importBook()
  await scholar.select('There now is')
  await scholar.button('New division here').click()
  await scholar.button('Loomings').click()
  await scholar.enter('Title of division 2', 'Manhattoes')
  await scholar.button('Join to previous').last().click()
  await scholar.button('Close').click()
  await expect(scholar.box('Contents').getByRole('option')).toHaveText(['CHAPTER 1. Loomings.', 'Manhattoes'])

  await scholar.page.keyboard.press('j')
  await scholar.page.keyboard.press('a')
  await scholar.menu('library')
  await scholar.button('Rename Loomings').click()
  await scholar.enter('Title', 'The Whale')
  await scholar.button('Delete The Whale').click()
  await expect(scholar.page.getByRole('listitem')).toHaveCount(0)
  await scholar.button('Undo').click()
  await expect(scholar.page.getByRole('listitem')).toContainText(/The Whale.*1 annotation.*Analysed/s)
})

test('a click opens its word even before the page has heard that a selection was cleared', async ({
  scholar,
}) => {
  await scholar.importBook()
  const [clientX, clientY] = await scholar.select('purse')
  await expect(scholar.button('Mark as metaphor')).toBeVisible()
  await scholar.text.evaluate(
    (article, at) => {
      getSelection().removeAllRanges()
      article.dispatchEvent(new MouseEvent('click', { ...at, bubbles: true }))
    },
    { clientX, clientY },
  )
  await expect(scholar.box('Senses')).toContainText('money')
})
