/** Offers Twofold for the books that it imports, in each system's own terms, and never as the default. */
import type { FileAssociation } from 'electron-builder'
import { BOOK_EXTENSIONS } from '../src-core/books/limits.ts'

/** Linux goes by media type, and has none for the ending `.tei`. */
const MEDIA_TYPES = [
  'text/plain',
  'text/markdown',
  'text/html',
  'application/xhtml+xml',
  'application/epub+zip',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  'application/xml',
  'application/tei+xml',
  'application/pdf',
]

export const MAC_ASSOCIATION: FileAssociation = {
  ext: BOOK_EXTENSIONS,
  name: 'Book',
  role: 'Viewer',
  rank: 'Alternate',
}

/** `add-to-menu.sh` puts the app's folder in place of `@FOLDER@`. */
export function linuxEntry(description: string): string {
  return `[Desktop Entry]
Type=Application
Name=Twofold
Comment=${description}
Exec="@FOLDER@/twofold" %F
Icon=@FOLDER@/twofold.svg
StartupWMClass=twofold
Categories=Education;Literature;
MimeType=${MEDIA_TYPES.join(';')};
`
}

/** electron-builder's own associations would make Twofold the default. These only add it to "Open with". */
export function windowsMacros(): string {
  const type = 'Twofold.Book'
  const program = '$INSTDIR\\${APP_EXECUTABLE_FILENAME}'
  const key = (path: string): string => `SHELL_CONTEXT "Software\\Classes\\${path}"`
  const offers = BOOK_EXTENSIONS.map((ending) => `${key(`.${ending}\\OpenWithProgids`)} "${type}"`)
  return [
    '!macro customInstall',
    `WriteRegStr ${key(type)} "" "Book"`,
    `WriteRegStr ${key(`${type}\\DefaultIcon`)} "" "${program},0"`,
    `WriteRegStr ${key(`${type}\\shell\\open\\command`)} "" '"${program}" "%1"'`,
    ...offers.map((offer) => `WriteRegStr ${offer} ""`),
    '!macroend',
    '!macro customUnInstall',
    `DeleteRegKey ${key(type)}`,
    ...offers.map((offer) => `DeleteRegValue ${offer}`),
    '!macroend',
    '',
  ].join('\n')
}
