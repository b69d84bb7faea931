import { BrowserWindow, session } from 'electron'
import { HOME, SCHEME, seal } from './origin.ts'

/** Prints an exported page in a hidden window, which runs no script and is given the page from memory. */
export async function pdfOf(html: Uint8Array): Promise<Uint8Array> {
  const printing = session.fromPartition(`print ${crypto.randomUUID()}`)
  seal(printing)
  printing.protocol.handle(
    SCHEME,
    () => new Response(Buffer.from(html), { headers: { 'Content-Type': 'text/html' } }),
  )
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, javascript: false, sandbox: true },
  })
  try {
    await window.loadURL(HOME)
    return await window.webContents.printToPDF({
      pageSize: 'A4',
      printBackground: true,
      preferCSSPageSize: true,
    })
  } finally {
    window.destroy()
  }
}
