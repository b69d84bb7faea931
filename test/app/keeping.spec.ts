import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { LOOMINGS, wholeChapters } from '../texts.ts'
import { expect, Scholar, test } from './scholar.ts'

async function acceptNovember(scholar) {
  await scholar.importBook()
  await scholar.pivot('November').click()
  await scholar.button('Accept').click()
  await scholar.box('Note').fill('Kept.')
  await scholar.allSaved()
}

const NOVEMBER = { quote: expect.stringContaining('November'), decision: 'accepted', note: 'Kept.' }

test('twenty kills during review and analysis lose no saved decision', async ({ scholar }) => {
  test.setTimeout(480_000)
  await scholar.willOpen(
    scholar.file('Moby.txt', wholeChapters(...Array.from({ length: 40 }, (_, index) => index + 1))),
  )
  await scholar.button('Import books…').click()
  await scholar.view('Review')
  await expect(scholar.queue).toHaveCount(40)

  const waits = await fc.sample(fc.nat(40), { seed: 1851, numRuns: 20, unbiased: true })
  const saved = []
  for (const [round, wait] of waits.entries()) {
    await scholar.view('Review')
    await scholar.box('Status').selectOption('undecided')
    await scholar.queue.first().click()
    await scholar.box('Note').fill(`Round ${round}`)
    await scholar.button('Accept').click()
    await scholar.allSaved()
    saved.push(`Round ${round}`)
    // This decision may or may not be on the disk when the kill comes.
    await scholar.button('Reject').click()
    await scholar.page.waitForTimeout(wait)
    await scholar.kill()
    await scholar.launch()
    await scholar.menu('library')
    await scholar.button('Moby', scholar.page.getByRole('listitem')).click()
  }
  const accepted = (await scholar.rows()).filter(({ decision }) => decision === 'accepted')
  expect(accepted.map(({ note }) => note).sort()).toEqual(saved.sort())
})

for (const [fault, spoil] of Object.entries({
  deleted: (folder) => rmSync(folder, { recursive: true }),
  overwritten: (folder) => {
    for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (file.isFile()) writeFileSync(join(file.parentPath, file.name), 'The whale stove it in.')
    }
  },
})) {
  test(`when IndexedDB is ${fault}, the library is restored from the kept files`, async ({ scholar }) => {
    await acceptNovember(scholar)
    await scholar.quit()
    spoil(join(scholar.profile, 'IndexedDB'))
    await scholar.launch()
    await scholar.restart()
    await expect(scholar.page.getByRole('main')).toContainText('1 book and 1 annotation')
    await scholar.button('Restore my library').click()
    await scholar.analysed()
    expect(await scholar.rows()).toMatchObject([NOVEMBER])
    scholar.errors = scholar.errors.filter((error) => !/IndexedDB|Dexie/.test(error))
  })
}

test('a quit waits for a slow save, and for the keystrokes behind it', async ({ scholar }) => {
  await acceptNovember(scholar)
  await scholar.page.evaluate(async () => {
    const opening = indexedDB.open('twofold')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const saves = opening.result.transaction('saves', 'readwrite').objectStore('saves')
    const until = Date.now() + 3000
    const hold = () => Date.now() < until && (saves.count().onsuccess = hold)
    hold()
  })
  await scholar.box('Note').pressSequentially(' And more.')
  await scholar.restart()
  await scholar.pivot('November').click()
  await expect(scholar.box('Note')).toHaveValue('Kept. And more.')
})

test('a save that fails says so, and is not lost', async ({ scholar }) => {
  await scholar.importBook()
  const kept = join(scholar.profile, 'Kept')
  renameSync(kept, `${kept} aside`)
  writeFileSync(kept, 'A file where the folder should be.')
  await scholar.pivot('November').click()
  await scholar.button('Accept').click()
  await expect(scholar.page.getByTestId('saved')).toHaveText('Not saved')

  const warning = await scholar.app.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBoxSync = (_, { message, buttons }) => {
          resolve(message)
          return buttons.indexOf('Stay')
        }
        BrowserWindow.getAllWindows()[0].close()
      }),
  )
  expect(warning).toContain('not saved')

  rmSync(kept)
  renameSync(`${kept} aside`, kept)
  await scholar.button('Try again').click()
  await scholar.allSaved()
  await scholar.restart()
  await expect(scholar.pivot('November')).toHaveClass(/accepted/)
})

test('a whole library moves to another machine in one file', async ({ scholar }) => {
  await acceptNovember(scholar)
  await scholar.saved('all.twofold', () => scholar.menu('export-library'))
  const elsewhere = new Scholar(scholar.folder, 'elsewhere')
  await elsewhere.launch()
  await elsewhere.willOpen(scholar.file('all.twofold'))
  await elsewhere.menu('import-library')
  await elsewhere.button('Loomings').click()
  expect(await elsewhere.rows()).toMatchObject([NOVEMBER])
  await elsewhere.quit()
})

test('a corrected text keeps the annotations, and lists the one that it cannot place', async ({
  scholar,
}) => {
  await acceptNovember(scholar)
  await scholar.select('insular city')
  await scholar.button('Add a note').click()
  await scholar.box('Note').fill('Cut from the second edition.')

  const corrected = LOOMINGS.replace('Call me Ishmael.', 'Call me 🐋 Ishmael, if you like.').replace(
    /There now is your insular.*\n\n/,
    '',
  )
  await scholar.willOpen(scholar.file('Corrected.txt', corrected))
  await scholar.button('Loomings').click()
  await scholar.button('Replace with a corrected text…').click()
  await expect(scholar.text).toContainText('if you like')
  await expect(scholar.pivot('November')).toHaveClass(/accepted/)
  await scholar.view('Review')
  await expect(scholar.page.getByText('1 annotation could not be placed')).toBeVisible()
  expect(await scholar.rows()).toMatchObject([
    NOVEMBER,
    { quote: 'insular city', unplaced: 'yes', note: 'Cut from the second edition.' },
  ])
})

test('a database of version 1 opens whole', async ({ scholar }) => {
  await scholar.quit()
  rmSync(scholar.profile, { recursive: true })
  cpSync('test/fixtures/version-1/IndexedDB', join(scholar.profile, 'IndexedDB'), { recursive: true })
  await scholar.launch()
  await scholar.button('Loomings').click()
  const library = JSON.parse(await scholar.saved('all.twofold', () => scholar.menu('export-library')))
  expect(library).toEqual(JSON.parse(readFileSync('test/fixtures/version-1/library.twofold', 'utf8')))
})
