import type { Scholar } from './scholar.ts'

/** Takes a scholar with an analysed book open through every screen, calling `visit` on each. */
export async function tour(scholar: Scholar, visit: (screen: string) => Promise<unknown>) {
  await scholar.page.keyboard.press('Escape')
  await scholar.view('Read')
  await visit('read')
  await scholar.pivot('November').click()
  if ((await scholar.button('Accept').getAttribute('aria-pressed')) === 'false')
    await scholar.button('Accept').click()
  await scholar.enter('Tag', 'moods')
  await scholar.enter('Add to collection', 'Weather within')
  await scholar.button('Dismiss').click()
  await visit('highlight')
  await scholar.page.getByText('MIPVU fields and subject').click()
  await scholar.page.getByText('Why it was read this way').click()
  await scholar.page.getByText('Settled left to right').scrollIntoViewIfNeeded()
  await visit('why')
  await scholar.button('damp', scholar.box('As pictured')).click()
  await scholar.box('Senses').waitFor()
  await visit('senses')
  await scholar.page.keyboard.press('Escape')
  await scholar.page.keyboard.press('Escape')

  await scholar.view('Review')
  await visit('review')
  await scholar.view('Search')
  await scholar.box('Search').fill('loom, weave')
  await scholar.box('Related words').waitFor()
  await visit('search')
  await scholar.view('Collections')
  await visit('collection')
  await scholar.button('Suggested extended metaphors').click()
  await scholar.page
    .getByText(/figures in /)
    .first()
    .click()
  await visit('extended')
  await scholar.view('Overview')
  await visit('overview')

  await scholar.view('Compare')
  const theirs = `${crypto.randomUUID()}.jsonld`
  await scholar.exported(theirs, 'web-annotation')
  await scholar.willOpen(scholar.file(theirs))
  await scholar.button('Load a colleague’s annotations…').click()
  await scholar.page.getByText('Cohen’s kappa').waitFor()
  await scholar.button('Dismiss').click()
  await visit('compare')

  const dialogs: Record<string, () => Promise<unknown>> = {
    book: () => scholar.page.getByTitle('About this book').click(),
  }
  for (const name of ['export', 'keys', 'settings', 'paste']) dialogs[name] = () => scholar.menu(name)
  for (const [name, open] of Object.entries(dialogs)) {
    await open()
    await scholar.page.getByRole('dialog').waitFor()
    await visit(name)
    await scholar.button('Close').click()
  }
  await scholar.menu('table')
  await scholar.box('Passage').fill('Stoke the stove in the galley, for the ship is cold.')
  await scholar.page.getByRole('cell', { name: 'galley', exact: true }).waitFor()
  await visit('table')
  await scholar.box(/^Method/).selectOption('network')
  await scholar
    .box(/^Paths/)
    .first()
    .waitFor()
  await visit('network')
  await scholar.button('Close').click()
  await scholar.menu('dictionaries')
  await scholar.box('Sizes').waitFor()
  await visit('dictionaries')
  await scholar.button('Close').click()
  await scholar.button('‹ Library').click()
  await visit('library')
}
