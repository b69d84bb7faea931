import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  _electron,
  test as base,
  expect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test'
import { parse } from 'csv-parse/sync'
import { LOOMINGS } from '../texts.ts'

/** Drives the real app as a user does. Only the system's file dialogs are stood in for. */
export class Scholar {
  app!: ElectronApplication
  page!: Page
  errors: string[] = []
  readonly folder: string
  readonly profile: string
  /** Where Webster is looked for, so that no test depends on what the machine has installed. */
  dictd: string

  constructor(folder: string, profile = 'profile') {
    this.folder = folder
    this.profile = join(folder, profile)
    this.dictd = folder
    mkdirSync(folder, { recursive: true })
  }

  async launch(...files: string[]) {
    this.app = await _electron.launch({
      executablePath: process.env.TWOFOLD_ELECTRON,
      args: ['.', `--user-data-dir=${this.profile}`, ...files],
      env: { ...process.env, XDG_CACHE_HOME: join(this.folder, 'cache'), TWOFOLD_DICTD: this.dictd },
      chromiumSandbox: false,
      colorScheme: null,
    })
    this.page = await this.app.firstWindow()
    this.page.on('pageerror', (error) => this.errors.push(error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.page.locator('main').waitFor()
  }

  quit() {
    return this.app.close()
  }

  async restart() {
    await this.quit()
    await this.launch()
  }

  /** Ends every one of the app's processes at once, as a power cut would. */
  async kill() {
    const closed = this.app.waitForEvent('close')
    for (const pid of await this.app.evaluate(({ app }) => app.getAppMetrics().map((each) => each.pid))) {
      try {
        process.kill(pid, 'SIGKILL')
      } catch {
        // It had already gone with its parent.
      }
    }
    await closed
  }

  file(name: string, content?: string | Uint8Array) {
    const path = join(this.folder, name)
    if (content !== undefined) writeFileSync(path, content)
    return path
  }

  willOpen(...filePaths: string[]) {
    return this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    }, filePaths)
  }

  /** Runs an action that saves a file, and returns the file's bytes. */
  async saved(name: string, action: () => Promise<unknown>) {
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, this.file(name))
    await action()
    await expect(this.page.getByText(`Saved as ${name}.`)).toBeVisible()
    return readFileSync(this.file(name))
  }

  menu(id: string) {
    return this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), id)
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' })
  }

  box(label: string | RegExp) {
    return this.page.getByLabel(label, { exact: typeof label === 'string' })
  }

  async enter(label: string, text: string) {
    await this.box(label).fill(text)
    await this.box(label).press('Enter')
  }

  get panel() {
    return this.page.getByRole('complementary', { name: 'Details' })
  }

  get text() {
    return this.page.getByRole('article')
  }

  get queue() {
    return this.page.getByRole('list', { name: 'Queue' }).getByRole('listitem')
  }

  view(name: string) {
    return this.button(name, this.page.getByRole('navigation')).click()
  }

  analysed() {
    return expect(this.page.getByText('Analysed', { exact: true })).toBeVisible({ timeout: 150_000 })
  }

  allSaved() {
    return expect(this.page.getByTestId('saved')).toHaveText('Saved')
  }

  async importBook(name = 'Loomings.txt', content = LOOMINGS) {
    await this.willOpen(this.file(name, content))
    await this.button('Import books…').click()
    await this.analysed()
    await this.box('How much to highlight').fill('8')
  }

  pivot(word: string) {
    return this.text.locator('.pivot', { hasText: new RegExp(`^${word}$`) }).first()
  }

  /** Selects words on the page, and returns the middle of the selection. */
  select(words: string) {
    return this.text.evaluate((article, words) => {
      const paragraph = [...article.querySelectorAll('p')].find((each) => each.textContent.includes(words))!
      paragraph.scrollIntoView({ block: 'nearest' })
      const placeOf = (offset: number): [Node, number] => {
        for (const { firstChild, textContent } of paragraph.children) {
          if (offset <= textContent.length) return [firstChild!, offset]
          offset -= textContent.length
        }
        throw new Error('The words run past the paragraph.')
      }
      const start = paragraph.textContent.indexOf(words)
      getSelection()!.setBaseAndExtent(...placeOf(start), ...placeOf(start + words.length))
      const { x, y, width, height } = getSelection()!.getRangeAt(0).getBoundingClientRect()
      return [x + width / 2, y + height / 2]
    }, words)
  }

  async clickWord(word: string) {
    const [x, y] = await this.select(word)
    await this.page.evaluate(() => getSelection()!.removeAllRanges())
    await this.page.mouse.click(x, y)
  }

  exported(name: string, format: string) {
    return this.saved(name, async () => {
      await this.button('Export…').click()
      const dialog = this.page.getByRole('dialog')
      await dialog.getByLabel('Format').selectOption(format)
      await this.button('Export', dialog).click()
    })
  }

  async rows(name = `${crypto.randomUUID()}.csv`) {
    return parse(await this.exported(name, 'csv'), { bom: true, columns: true })
  }
}

export const test = base.extend<{ scholar: Scholar }>({
  // eslint-disable-next-line no-empty-pattern
  scholar: async ({}, use, { outputDir }) => {
    const scholar = new Scholar(outputDir)
    await scholar.launch()
    await use(scholar)
    await scholar.quit()
    expect(scholar.errors).toEqual([])
  },
})

export { expect }
