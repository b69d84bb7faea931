import { Refusal } from '../refusal.ts'
import { decode, refuseIfBinary } from './decode.ts'
import type { Draft } from './draft.ts'
import { refuseIfTooLong } from './limits.ts'
import { readPlainText } from './plain-text.ts'
import { countWords } from './word-count.ts'

/** Enough for a format's signature, and for the declarations and comments above an XML root. */
const HEAD_BYTES = 4096

const UNREADABLE: readonly (readonly [signature: RegExp, message: string])[] = [
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    'This is an old Word .doc file, or a Word file locked with a password. Save it as .docx with no password.',
  ],
  [/^\{\\rtf/, 'This is an RTF file, which Twofold does not read. Save it as .docx or as plain text.'],
  [/^[^]{60}BOOKMOBI/, 'This is a Kindle book, which Twofold does not read. Use an EPUB edition.'],
]

/** Tells a file's format by its content, or failing that its ending, and loads only that format's reader. */
export async function readDraft(ending: string, bytes: Uint8Array): Promise<Draft> {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES))
  if (head.startsWith('PK\x03\x04') || head.startsWith('PK\x05\x06')) return readZip(bytes)
  if (head.startsWith('%PDF-') || (ending === 'pdf' && head.includes('%PDF-'))) {
    return (await import('./pdf.ts')).readPdf(bytes)
  }
  for (const [signature, message] of UNREADABLE) if (signature.test(head)) throw new Refusal(message)
  if (bytes.length === 0) throw new Refusal('The file is empty.')
  refuseIfBinary(bytes)
  const format = textFormatOf(ending, decode(bytes.subarray(0, HEAD_BYTES)))
  refuseIfTooLong(countWords(bytes, format === 'html' || format === 'tei' ? 'markup' : 'text'))
  const text = decode(bytes)
  if (format === 'tei') return (await import('./tei.ts')).readTei(text)
  if (format === 'html') return (await import('./html.ts')).readHtml(text)
  if (format === 'markdown') return (await import('./markdown.ts')).readMarkdown(text)
  return readPlainText(text)
}

function textFormatOf(ending: string, head: string): 'text' | 'markdown' | 'html' | 'tei' {
  if (ending === 'md' || ending === 'markdown') return 'markdown'
  const isMarkup = head.trimStart().startsWith('<')
  if (isMarkup && /<(?:\w+:)?(?:TEI|teiCorpus)\b/.test(head)) return 'tei'
  if (isMarkup && /<(?:!doctype html|html|body)\b/i.test(head)) return 'html'
  if (/^x?html?$/.test(ending)) return 'html'
  if (ending === 'tei') return 'tei'
  if (ending === 'xml' && isMarkup)
    throw new Refusal('This XML is neither TEI nor XHTML, the kinds Twofold reads.')
  return 'text'
}

async function readZip(bytes: Uint8Array): Promise<Draft> {
  const archive = (await import('./archive.ts')).openArchive(bytes)
  if (archive.paths.has('META-INF/container.xml')) return (await import('./epub.ts')).readEpub(archive)
  if ([...archive.paths].some((path) => path.startsWith('word/'))) {
    return (await import('./docx.ts')).readDocx(archive)
  }
  throw new Refusal(
    'This zip archive is neither an EPUB nor a DOCX. Unpack it, or save the book as one of those.',
  )
}
