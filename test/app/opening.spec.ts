import { execFileSync } from 'node:child_process'
import { LOOMINGS } from '../texts.ts'
import { expect, test } from './scholar.ts'

test('a result of the command line opens as it is, with no new analysis', async ({ scholar }) => {
  const json = execFileSync(
    process.execPath,
    ['out/main/cli.js', 'analyze', scholar.file('Loomings.txt', LOOMINGS), '--format', 'json'],
    { encoding: 'utf8' },
  )
  const result = JSON.parse(json.replace('the month following October', 'the month that the file gives'))
  await scholar.importBook(
    'result.json',
    JSON.stringify({ ...result, made: { ...result.made, model: 'an older' } }),
  )
  await scholar.restart()
  await scholar.analysed()
  await scholar.pivot('November').click()
  await expect(scholar.box('As pictured')).toContainText('the month that the file gives')
})

test('JSON that is no result is refused by name', async ({ scholar }) => {
  await scholar.willOpen(scholar.file('other.json', '{"version":1}'))
  await scholar.button('Import books…').click()
  await expect(scholar.page.getByRole('alert')).toContainText(/other\.json.*not a result/)
})

test('a book that the system opens with Twofold is imported, whether or not the app is running', async ({
  scholar,
}) => {
  await scholar.quit()
  await scholar.launch(scholar.file('First.txt', LOOMINGS))
  await expect(scholar.page).toHaveTitle(/^First/)
  const second = scholar.file('Second.txt', 'The sea is a mirror of the soul.')
  execFileSync(
    process.env.TWOFOLD_ELECTRON,
    ['--no-sandbox', '.', `--user-data-dir=${scholar.profile}`, second],
    { stdio: 'ignore' },
  )
  await expect(scholar.page).toHaveTitle(/^Second/)
})

test('a PDF with embedded fonts is read on Electron’s own Node, italics and all', async ({ scholar }) => {
  const printed = await scholar.app.evaluate(async ({ BrowserWindow }) => {
    const window = new BrowserWindow({ show: false, webPreferences: { partition: 'printing' } })
    await window.loadURL('data:text/html,<p>It is a damp, drizzly November aboard the <i>Pequod</i>.')
    return (await window.webContents.printToPDF({}).finally(() => window.destroy())).toString('base64')
  })
  await scholar.importBook('Loomings.pdf', Buffer.from(printed, 'base64'))
  await expect(scholar.text).toContainText('It is a damp, drizzly November aboard the Pequod.')
  await expect(scholar.text.getByText('Pequod', { exact: true })).toHaveCSS('font-style', 'italic')
})
