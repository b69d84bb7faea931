import { app, BrowserWindow, ipcMain, session } from 'electron'
import { answer } from './calls.ts'
import { desktopRequests } from './desktop.ts'
import { askEngine } from './engine-link.ts'
import { setMenu } from './menu.ts'
import { openedFiles } from './opened-files.ts'
import { HOME, registerScheme, seal, servePages } from './origin.ts'
import { openWindow } from './window.ts'

function start(opened: () => string[]): void {
  seal(session.defaultSession)
  servePages(session.defaultSession)
  const window = openWindow()
  setMenu(window)

  const desktop = desktopRequests(window, opened)
  ipcMain.handle('call', ({ sender, senderFrame }, to: string, name: string, values: unknown[]) => {
    if (sender !== window.webContents || senderFrame?.url !== HOME)
      throw new Error('Only Twofold’s own window may call.')
    return to === 'engine' ? askEngine(name, values) : answer(desktop, name, values)
  })

  window.on('closed', () => app.quit())
  app.on('second-instance', () => {
    window.restore()
    window.focus()
  })
}

// A second copy could not open the database.
if (app.requestSingleInstanceLock()) {
  // Chromium would otherwise look for a proxy, which is itself a network request.
  app.commandLine.appendSwitch('no-proxy-server')
  registerScheme()
  const opened = openedFiles(() =>
    BrowserWindow.getAllWindows().forEach(({ webContents }) => webContents.send('menu', 'opened')),
  )
  void app.whenReady().then(() => start(opened))
} else {
  app.quit()
}
