import { gcideBytes } from '../dictionary/gcide.ts'
import { WHALING } from '../texts.ts'
import { expect, test } from './scholar.ts'

test('Lesk’s table follows its options, replays both orders, and draws the network’s paths', async ({
  scholar,
}) => {
  const { page } = scholar
  const starred = page.getByRole('row').filter({ hasText: '★' })
  await scholar.button('Lesk’s table').click()
  await expect(starred).toContainText(['a coniferous tree', 'spore-bearing scales'])
  await scholar.box('Use related senses').uncheck()
  await expect(starred.last()).toContainText('any cone-shaped artifact')
  await scholar.button('As shipped').click()
  await expect(starred.last()).toContainText('spore-bearing scales')

  await scholar.box('Step').fill('0')
  await expect(scholar.box('left to right')).toContainText('Every word still offers all its senses')
  await scholar.button('Step on').click()
  await expect(scholar.box('left to right')).toContainText('pine is fixed as “a coniferous tree”')

  await scholar.box('Passage').fill('coal <b>ash')
  await scholar.box(/^Method/).selectOption('network')
  await expect(page.getByRole('img', { name: /^Paths: coal to coal to \w+ to ash/ })).toBeVisible()
  await expect(scholar.box('left to right')).toContainText(/<b\d>/)
})

test('a passage selected on the page opens in Lesk’s table', async ({ scholar }) => {
  await scholar.importBook()
  await scholar.select('coral reefs')
  await scholar.button('Lesk’s table').click()
  await expect(scholar.box('Passage')).toHaveValue('coral reefs')
})

test('Webster is asked for, taken as a file, and then shown beside a reading', async ({ scholar }) => {
  const { page } = scholar
  await scholar.button('Dictionaries').click()
  await expect(page.getByText('Webster 1913 was not found')).toContainText('dict-gcide')
  await scholar.willOpen(scholar.file('broken.dict.dz', gcideBytes().subarray(0, 300)))
  await scholar.button('Add Webster 1913…').click()
  await expect(page.getByRole('alert')).toContainText('broken.dict.dz')
  await scholar.willOpen(scholar.file('downloaded.dict.dz', gcideBytes()))
  await scholar.button('Add Webster 1913…').click()
  await expect(scholar.box('Sizes')).toContainText('Webster 1913')

  await scholar.box('Word').fill('mole')
  await expect(scholar.box('Links')).toContainText(/the same as noun small velvety-furred/)
  const links = JSON.parse(
    await scholar.saved('links.json', () => scholar.button('Save the whole mapping…').click()),
  )
  expect(links.map(({ to }) => to)).toContain('mole%1:05:00::')

  await scholar.restart()
  await scholar.importBook(
    'Shroud.txt',
    'Then all collapsed, and the great shroud of the sea rolled on as it rolled five thousand years ago.',
  )
  await scholar.pivot('shroud').click()
  await expect(scholar.box('As pictured').getByTestId('webster').first()).toContainText(/Webster.*—\w/s)
})

test('a glossary drives a book’s analysis, is kept, and is not removed while in use', async ({ scholar }) => {
  await scholar.importBook()
  await scholar.menu('dictionaries')
  await scholar.willOpen(scholar.file('whaling.csv', WHALING))
  await scholar.button('Add a glossary…').click()
  await expect(scholar.box('Sizes')).toContainText('whaling')
  await scholar.button('Close').click()
  await scholar.page.getByTitle('About this book').click()
  await scholar.box(/^Dictionary/).selectOption('whaling')
  await scholar.button('Close').click()
  await scholar.allSaved()

  await scholar.restart()
  await scholar.analysed()
  await scholar.clickWord('soul')
  await expect(scholar.box('Senses')).toContainText('the spirit of a sailor')
  await scholar.page.keyboard.press('Escape')
  await scholar.pivot('November').click()
  await scholar.button('Accept').click()
  expect((await scholar.rows())[0].dictionary).toMatch(/^whaling before WordNet/)
  await scholar.menu('dictionaries')
  await scholar.button('Remove whaling').click()
  await expect(scholar.page.getByText('“Loomings” is analysed with whaling')).toBeVisible()
})
