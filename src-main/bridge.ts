import type { Reply } from './calls.ts'

/** What the menus, or the system, can ask the window to do. */
export type MenuCommand =
  | 'import'
  | 'opened'
  | 'paste'
  | 'library'
  | 'export'
  | 'export-library'
  | 'import-library'
  | 'undo'
  | 'redo'
  | 'settings'
  | 'keys'
  | 'table'
  | 'dictionaries'
  | 'larger'
  | 'smaller'
  | 'read'
  | 'review'
  | 'search'
  | 'collections'
  | 'overview'
  | 'compare'

/** The window's only way out. `desktop` is the main process, and `engine` the analysis process behind it. */
export interface Bridge {
  call(to: 'desktop' | 'engine', name: string, values: unknown[]): Promise<Reply>
  onMenu(listener: (command: MenuCommand) => void): void
}

export interface NamedBytes {
  readonly name: string
  readonly bytes: Uint8Array
}

/** A file from a dialog, or why it could not be read. */
export type ChosenFile = NamedBytes | { readonly name: string; readonly failure: string }
