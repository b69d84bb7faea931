import { bookSettings } from '../../src-core/analysis/settings.ts'
import { SHIPPED_LESK } from '../../src-core/evidence/lesk-options.ts'
import type { SettlingName } from '../../src-core/settling/settle.ts'
import type { Span } from '../../src-core/span.ts'
import type { Desk } from './desk.svelte.ts'
import { shelf } from './shelf.svelte.ts'

/** A paragraph or two. The table for more would be too long to read. */
export const MOST_CHARACTERS = 2000

/** What is being tried in Lesk's table. It lasts until the app is closed. */
export const trial = $state({
  text: 'pine cone',
  settings: bookSettings({ method: 'lesk' }),
  lesk: { ...SHIPPED_LESK },
  settling: 'search' as SettlingName,
})

export function showTable(desk: Desk, { start, end }: Span): void {
  trial.text = desk.book.text.slice(start, Math.min(end, start + MOST_CHARACTERS))
  trial.settings = desk.settings
  shelf.dialog = 'table'
}
