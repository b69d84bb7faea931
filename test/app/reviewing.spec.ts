import { expect, test } from './scholar.ts'

test.beforeEach(({ scholar }) => scholar.importBook())

const signs = (scholar) =>
  scholar.queue.getByRole('img').evaluateAll((all) => all.slice(0, 4).map((sign) => sign.ariaLabel))

test('a review is done by keyboard alone', async ({ scholar }) => {
  const { keyboard } = scholar.page
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key)
  }
  await scholar.menu('review')
  await expect(scholar.queue.first().getByRole('button')).toHaveAttribute('aria-current', 'true')
  await press('a', 'r', 'u', 'a', 'z')
  expect(await signs(scholar)).toEqual(['accepted', 'rejected', 'unsure', 'undecided'])

  await press('k', 'k', 'k', 'j', 'n')
  await keyboard.type('a rash judgement')
  await press('Escape', 't')
  await keyboard.type('fate')
  await press('Enter', 'a', '?')
  await expect(scholar.page.getByRole('dialog')).toContainText('Next highlight')
  await press('Escape')
  expect(await signs(scholar)).toEqual(['accepted', 'accepted', 'unsure', 'undecided'])
  await expect(scholar.queue.nth(1)).toContainText(/#fate.*a rash judgement/s)
})

test('the queue is filtered, and decided in bulk with undo', async ({ scholar }) => {
  await scholar.view('Review')
  const summary = scholar.page.getByTestId('queue')
  const before = await summary.textContent()
  await scholar.box('Word').fill('november')
  await expect(scholar.queue).toHaveCount(1)
  await scholar.button('Clear').click()
  await scholar.box('Source field').selectOption('cloth')
  await scholar.box('Order').selectOption('Book order')
  await scholar.button('Reject the undecided').click()
  await expect(summary).toHaveText(/^[1-9]\d* passages?, 0 undecided$/)
  await scholar.button('Undo').click()
  await scholar.button('Clear').click()
  await expect(summary).toHaveText(before)

  await scholar.box('Word').fill('shuttle')
  await scholar.queue.first().click()
  await scholar.button('Accept all').first().click()
  await expect(scholar.page.getByText(/[2-9] candidates marked accepted/)).toBeVisible()
})

test('a candidate is repaired: pivots added and dropped, split, and merged across sentences', async ({
  scholar,
}) => {
  const chosen = scholar.panel.locator('.chosen')
  await scholar.pivot('November').click()
  await scholar.box('Note').fill('Mine.')
  await scholar.button('Change pivots').click()
  await scholar.button('coffin', scholar.panel.getByRole('blockquote')).click()
  await expect(chosen).toHaveText(['damp', 'drizzly', 'November', 'coffin'])
  await scholar.button('damp', scholar.panel.getByRole('blockquote')).click()
  await expect(chosen).toHaveText(['drizzly', 'November', 'coffin'])
  await expect(scholar.box('As pictured')).toContainText('box in which a corpse')

  await scholar.page.keyboard.press('s')
  await expect(chosen).toHaveText(['drizzly', 'November'])
  await scholar.page.keyboard.press('m')
  await expect(chosen).toHaveText(['drizzly', 'November', 'coffin'])

  await scholar.select('circulation')
  await scholar.button('Mark as metaphor', scholar.page.getByRole('toolbar')).click()
  await expect(chosen).toHaveText(['circulation'])
  await scholar.button(/^Merge with next/).click()
  await expect(chosen.first()).toHaveText('circulation')
  await expect(scholar.panel.getByRole('blockquote')).toContainText('circulation. Whenever')
  expect((await scholar.rows()).filter(({ note }) => note === 'Mine.')).toHaveLength(1)
})

test('annotations overlap, record who set each field, and outlive another method', async ({ scholar }) => {
  await scholar.menu('settings')
  await scholar.box(/^Your name/).fill('Ishmael')
  await scholar.button('Close').click()
  await scholar.view('Overview')
  await scholar.enter('New field', 'whaling')
  await scholar.view('Read')

  await scholar.select('watery part')
  await scholar.button('Mark as metaphor').click()
  await scholar.page.getByText('MIPVU fields and subject').click()
  await scholar.box(/^Source field/).selectOption('whaling')
  await scholar.box(/^Subject/).fill('the sea')
  await scholar.box(/WIDLII/).check()
  await expect(scholar.panel).toContainText(/Basic meaning\s+· machine.*Source field\s+· scholar/s)
  await scholar.select('part of the world')
  await scholar.button('Add a note').click()
  await scholar.box('Note').fill('Literal.')
  await scholar.enter('Tag', 'geography')
  await scholar.pivot('November').click()
  await scholar.enter('Tag', 'moods')

  await scholar.view('Overview')
  await scholar.enter('Rename geography', 'moods')
  await expect(scholar.button('2 with moods')).toBeVisible()
  await scholar.enter('Rename the sea', 'the ocean')
  await scholar.button('Delete moods').click()

  const own = (rows) => rows.map((row) => ({ ...row, method: '', model: '', exported: '' }))
  const rows = await scholar.rows()
  expect(rows).toMatchObject([
    {
      quote: 'watery part',
      decision: 'accepted',
      source: 'whaling',
      source_set_by: 'scholar',
      kind_set_by: expect.stringMatching(/^machine/),
      subject: 'the ocean',
      widlii: 'yes',
      annotator: 'Ishmael',
    },
    { quote: 'part of the world', decision: 'note', note: 'Literal.', tags: '' },
    { tags: '' },
  ])
  await scholar.button('Loomings').click()
  await scholar.box(/^Method/).selectOption('lesk')
  await scholar.button('Close').click()
  await expect.poll(async () => (await scholar.rows())[0].method).toBe('lesk')
  await scholar.analysed()
  expect(own(await scholar.rows())).toEqual(own(rows))
})
