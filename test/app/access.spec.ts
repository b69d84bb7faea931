import axe from 'axe-core'
import { expect, test } from './scholar.ts'
import { tour } from './screens.ts'

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no serious violation on any screen in the ${colorScheme} theme`, async ({ scholar }) => {
    await scholar.page.emulateMedia({ colorScheme })
    await scholar.page.evaluate(axe.source)
    await scholar.importBook()
    const found = []
    await tour(scholar, async (screen) => {
      // axe would fetch the style sheets to read them, which the window does not allow.
      const { violations } = await scholar.page.evaluate(() => window.axe.run({ preload: false }))
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      found.push(...serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`))
    })
    expect(found).toEqual([])
  })
}
