import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron'
import type { MenuCommand } from './bridge.ts'

export function setMenu(window: BrowserWindow): void {
  const item = (label: string, command: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id: command,
    label,
    accelerator,
    click: () => window.webContents.send('menu', command),
  })
  const line = { type: 'separator' } as const
  const mac = process.platform === 'darwin'

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          item('Import Books…', 'import', 'CmdOrCtrl+O'),
          item('Paste a Text…', 'paste', 'CmdOrCtrl+N'),
          item('Export…', 'export', 'CmdOrCtrl+E'),
          line,
          item('Export Whole Library…', 'export-library'),
          item('Import Library…', 'import-library'),
          line,
          item('Settings…', 'settings', 'CmdOrCtrl+,'),
          { role: mac ? 'close' : 'quit' },
        ],
      },
      {
        label: '&Edit',
        submenu: [
          item('Undo', 'undo', 'CmdOrCtrl+Z'),
          item('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
          line,
          { role: 'cut' },
          { role: 'copy' },
          { role: 'paste' },
          { role: 'selectAll' },
          line,
          item('Search the Book', 'search', 'CmdOrCtrl+F'),
        ],
      },
      {
        label: '&View',
        submenu: [
          item('Library', 'library', 'CmdOrCtrl+L'),
          item('Read', 'read', 'CmdOrCtrl+1'),
          item('Review', 'review', 'CmdOrCtrl+2'),
          item('Search', 'search', 'CmdOrCtrl+3'),
          item('Collections', 'collections', 'CmdOrCtrl+4'),
          item('Overview', 'overview', 'CmdOrCtrl+5'),
          item('Compare', 'compare', 'CmdOrCtrl+6'),
          line,
          item('Lesk’s Table', 'table', 'CmdOrCtrl+T'),
          item('Dictionaries', 'dictionaries', 'CmdOrCtrl+D'),
          line,
          item('Larger Text', 'larger', 'CmdOrCtrl+='),
          item('Smaller Text', 'smaller', 'CmdOrCtrl+-'),
          { role: 'togglefullscreen' },
        ],
      },
      { role: 'windowMenu' },
      {
        role: 'help',
        submenu: [item('Keys', 'keys', 'CmdOrCtrl+/'), ...(mac ? [] : [{ role: 'about' } as const])],
      },
    ]),
  )

  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : selectionText ? (['copy'] as const) : []
    if (roles.length > 0) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window })
  })
}
