/** What the keys and the menus do. */
import { widestGap } from '../../src-core/work/edits.ts'
import type { MenuCommand } from '../../src-main/bridge.ts'
import { desktop } from '../processes.ts'
import type { Desk } from './desk.svelte.ts'
import { resizeText } from './preferences.svelte.ts'
import { adjacent, decide, DECISIONS, merge, split } from './reviewing.ts'
import { shelf } from './shelf.svelte.ts'
import { exportLibrary, importLibrary } from './transfers.ts'

export function focusOn(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.focus())
}

interface Key {
  readonly key: string
  readonly does: string
  readonly run: (desk: Desk) => unknown
}

export const KEYS: Key[] = [
  { key: 'j', does: 'Next highlight', run: (desk) => desk.goTo(desk.neighbour(1)) },
  { key: 'k', does: 'Previous highlight', run: (desk) => desk.goTo(desk.neighbour(-1)) },
  ...DECISIONS.map(({ key, verb, status }): Key => ({
    key,
    does: verb,
    run: (desk) => decide(desk, status),
  })),
  { key: 'n', does: 'Write a note', run: () => document.getElementById('note')?.focus() },
  { key: 't', does: 'Add a tag', run: () => document.getElementById('tag')?.focus() },
  { key: 'c', does: 'Add to a collection', run: () => document.getElementById('collect')?.focus() },
  { key: 'z', does: 'Undo', run: () => shelf.undo() },
  { key: 'w', does: 'Show or hide why', run: () => document.getElementById('why')?.click() },
  {
    key: 'p',
    does: 'Add or drop pivots',
    run: (desk) => (desk.repairing = !desk.repairing) && focusOn('first-word'),
  },
  {
    key: 's',
    does: 'Split the figure where its pivots are furthest apart',
    run: (desk) =>
      desk.selected &&
      desk.selected.pivots.length > 1 &&
      split(desk, desk.selected, widestGap(desk.selected.pivots)),
  },
  {
    key: 'm',
    does: 'Merge it with the next figure in the book',
    run(desk) {
      const next = desk.selected?.pivots.length ? adjacent(desk, desk.selected, 1) : undefined
      return desk.selected && next && merge(desk, desk.selected, next)
    },
  },
  {
    key: 'o',
    does: 'Open its place in the book',
    run: (desk) => desk.selected && desk.turnTo(desk.selected.start, true),
  },
  { key: '?', does: 'This sheet', run: () => (shelf.dialog = 'keys') },
  {
    key: 'Escape',
    does: 'Leave a box, or close the panel',
    run(desk) {
      if (desk.word) desk.word = null
      else if (desk.repairing) desk.repairing = false
      else desk.select(undefined)
    },
  },
]

function typingIn(): HTMLElement | null {
  const element = document.activeElement
  return element instanceof HTMLElement &&
    element.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=range])')
    ? element
    : null
}

/** A menu that was used with the pointer gives the one-key commands back at once. */
export function leaveMenu({ target }: Event): void {
  if (target instanceof HTMLSelectElement && !target.matches(':focus-visible')) target.blur()
}

export function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || shelf.dialog || !shelf.desk)
    return
  const box = typingIn()
  if (box) return event.key === 'Escape' ? box.blur() : undefined
  const pressed = KEYS.find(({ key }) => key.toLowerCase() === event.key.toLowerCase())
  if (!pressed) return
  event.preventDefault()
  pressed.run(shelf.desk)
}

export function onMenu(command: MenuCommand): unknown {
  const { desk } = shelf
  if (!shelf.ready) return
  switch (command) {
    case 'import':
      return shelf.chooseBooks()
    case 'opened':
      return shelf.importOpened()
    case 'library':
      return shelf.close()
    case 'export-library':
      return exportLibrary()
    case 'import-library':
      return importLibrary()
    case 'undo':
    case 'redo':
      return typingIn() ? desktop.editText(command) : shelf[command]()
    case 'larger':
    case 'smaller':
      return resizeText(command === 'larger' ? 1 : -1)
    case 'paste':
    case 'settings':
    case 'keys':
    case 'table':
    case 'dictionaries':
      return (shelf.dialog = command)
    case 'export':
      return desk && (shelf.dialog = command)
    default:
      if (command === 'search') focusOn('query')
      return desk?.show(command)
  }
}
