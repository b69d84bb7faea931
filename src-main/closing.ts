import { dialog, type BrowserWindow } from 'electron'

export type SaveState = 'saved' | 'saving' | 'failed'

/**
 * Holds the window open until a save has ended, and asks before it closes on one that failed or does not end.
 * Returns the function by which the window says how its saving stands.
 */
export function closeOnceSaved(window: BrowserWindow): (state: SaveState) => void {
  let state: SaveState = 'saved'
  let held = false
  window.on('close', (event) => {
    if (state === 'saved') return
    held = state === 'saving' && !held
    if (held || !quitsAnyway(window)) event.preventDefault()
  })
  return (reported) => {
    state = reported
    if (held && state !== 'saving') window.close()
  }
}

function quitsAnyway(window: BrowserWindow): boolean {
  const answer = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'Your latest changes are not saved.',
    buttons: ['Stay', 'Quit without them'],
    defaultId: 0,
    cancelId: 0,
  })
  return answer === 1
}
