import { XMLValidator } from 'fast-xml-parser'
import { extractText } from 'unpdf'
import { expect, Scholar, test } from './scholar.ts'

test.beforeEach(({ scholar }) => scholar.importBook())

test('a search grows by related words, and is tagged, saved and collected', async ({ scholar }) => {
  const hits = scholar.box('Concordance').locator('b')
  await scholar.menu('search')
  await scholar.box('Search').fill('fin? myself, mechanic*')
  await expect(hits).toHaveText(['find myself', 'find myself', 'mechanically'])
  await scholar.box('Search').fill('loom')
  for (const word of ['warp', 'woof', 'shuttle']) await expect(scholar.button(`Add ${word}`)).toBeVisible()
  await scholar.button('Add shuttle').click()
  await scholar.enter('Save as a list', 'Weaving')
  await scholar.box('Search').fill('')
  await scholar.button('Weaving').click()
  await expect(hits).toHaveText(['shuttle', 'Loom', 'shuttle', 'shuttle', 'shuttle'])
  await scholar.box('Sense').selectOption({ index: 1 })
  await expect(hits.filter({ hasText: 'Loom' })).toHaveCount(0)
  await scholar.box('Sense').selectOption('')

  await scholar
    .box(/^Include this place/)
    .last()
    .uncheck()
  await scholar.enter('Tag these 4', 'weaving')
  await scholar.enter('Add these 4 to collection', 'The loom of time')
  await scholar.view('Collections')
  const passages = scholar.box('Passages').getByRole('listitem')
  await expect(passages.first()).toContainText(/my own hand for the shuttle.*#weaving/s)
  await scholar.box('Memo').fill('From the literal mat to fate.')
  await scholar.button('Move down').first().click()
  await expect(passages.nth(1)).toContainText('my own hand for the shuttle')

  const { text } = await extractText(new Uint8Array(await scholar.exported('loom.pdf', 'pdf')), {
    mergePages: true,
  })
  expect(text).toMatch(/The loom of time.*From the literal mat to fate.*Loom of Time.*WordNet 3\.0/s)
})

test('an extended metaphor is suggested, and becomes a collection', async ({ scholar }) => {
  await scholar.view('Collections')
  await scholar.page
    .getByText(/figures in CHAPTER 2/)
    .first()
    .click()
  await scholar.button('Make a collection of these').first().click()
  await expect(scholar.box('Passages')).toContainText(/shuttle.*warp/s)
})

test('plots say what they count, lead to their passages, and save as SVG', async ({ scholar }) => {
  await scholar.pivot('November').click()
  await scholar.button('Accept').click()
  await scholar.view('Overview')
  await expect(scholar.page.getByText(/Counting \d+ suggestions of the machine’s/)).toHaveCount(2)
  await scholar.button('Confirmed annotations').click()
  const svg = String(
    await scholar.saved('plot.svg', () => scholar.button(/^Save as SVG.*per 1,000 words/).click()),
  )
  expect(XMLValidator.validate(svg)).toBe(true)
  expect(svg).toMatch(/xmlns="http:\/\/www.w3.org\/2000\/svg".*Counting 1 confirmed annotation/s)
  await scholar.button(/^weather for/).click()
  await expect(scholar.queue).toHaveText([/November/])
})

test('a colleague’s annotations give a kappa and a list of disagreements', async ({ scholar }) => {
  const colleague = new Scholar(scholar.folder, 'colleague')
  await colleague.launch()
  await colleague.importBook()
  for (const [each, words] of [
    [scholar, 'watery'],
    [colleague, 'purse'],
  ]) {
    await each.pivot('November').click()
    await each.button('Accept').click()
    await each.select(words)
    await each.button('Mark as metaphor').click()
    await expect(each.panel.locator('.chosen')).toHaveText([words])
  }
  await colleague.exported('theirs.jsonld', 'web-annotation')
  await colleague.quit()

  await scholar.view('Compare')
  await scholar.willOpen(scholar.file('theirs.jsonld'))
  await scholar.button('Load a colleague’s annotations…').click()
  await expect(scholar.page.getByRole('main')).toContainText(
    /Cohen’s kappa: 0\.75.*Disagreement 1 of 2.*You: not marked/s,
  )
  await scholar.button('Mark it as a metaphor too').click()
  await expect(scholar.page.getByRole('main')).toContainText(/Disagreement 1 of 1.*You: accepted/s)
})
