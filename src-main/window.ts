import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import writeFileAtomic from 'write-file-atomic'
import { HOME } from './origin.ts'

interface Size {
  readonly width: number
  readonly height: number
  readonly maximised: boolean
}

const FIRST_SIZE: Size = { width: 1360, height: 860, maximised: false }

export function openWindow(): BrowserWindow {
  const sizeFile = join(app.getPath('userData'), 'window.json')
  const size = rememberedSize(sizeFile)
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    width: Math.min(size.width, room.width),
    height: Math.min(size.height, room.height),
    minWidth: 900,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c1b19' : '#faf7f0',
    webPreferences: {
      preload: fileURLToPath(new URL('../preload/preload.cjs', import.meta.url)),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      backgroundThrottling: false,
    },
  })
  if (size.maximised) window.maximize()
  window.on('close', () => {
    const { width, height } = window.getNormalBounds()
    try {
      writeFileAtomic.sync(sizeFile, JSON.stringify({ width, height, maximised: window.isMaximized() }))
    } catch {
      // A size that cannot be saved, as on a full disk, is no reason to hold up quitting.
    }
  })
  window.webContents.on('will-navigate', (event) => event.preventDefault())
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  void window.loadURL(HOME)
  return window
}

function rememberedSize(file: string): Size {
  try {
    return { ...FIRST_SIZE, ...(JSON.parse(readFileSync(file, 'utf8')) as Size) }
  } catch {
    return FIRST_SIZE
  }
}
