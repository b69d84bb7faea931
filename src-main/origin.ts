import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { protocol, type Session } from 'electron'

/** IndexedDB belongs to an origin, so a change here would hide every user's library. */
export const SCHEME = 'app'
export const HOME = `${SCHEME}://twofold/`

const PAGES = fileURLToPath(new URL('../renderer', import.meta.url))
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
}

export function servePages(session: Session): void {
  session.protocol.handle(SCHEME, async ({ url }) => {
    // Parsing the address has already resolved any "..", so the path stays inside the folder.
    const path = join(PAGES, url === HOME ? 'index.html' : new URL(url).pathname)
    const body = await readFile(path).catch(() => null)
    const headers = {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Security-Policy': POLICY,
    }
    return new Response(body, { status: body ? 200 : 404, headers })
  })
}

/** Lets a session load the app's own pages and nothing else, and turns off what Chromium would fetch or grant. */
export function seal(session: Session): void {
  session.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !url.startsWith(HOME) }))
  session.setPermissionRequestHandler((_, __, grant) => grant(false))
  session.setPermissionCheckHandler(() => false)
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}
