import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { Refusal } from '../refusal.ts'

/** Windows-1252 includes Latin-1. A wider choice would take a lone £ for a Polish letter. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252']

/** A picture, program or archive gives itself away within its first few kilobytes. */
const SAMPLE_BYTES = 4096

/** A tenth of random bytes are control codes. Text has at most a stray one, such as an old end-of-file mark. */
const MOST_CONTROL_SHARE = 0.02
const STRAY_CONTROLS = 2

const BOOK_FORMATS = 'plain text, Markdown, HTML, EPUB, DOCX, TEI and PDF'

/** `readable` says what would have been read, if the bytes are refused. */
export function decode(bytes: Uint8Array, readable = BOOK_FORMATS): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    noMatchEncoding: 'utf-8',
    maxBytes: bytes.length + 1,
  })
  if (!encoding) throw binaryRefusal(readable)
  return iconv.decode(bytes, encoding)
}

export function refuseIfBinary(bytes: Uint8Array): void {
  refuseIfNotText(decode(bytes.subarray(0, SAMPLE_BYTES)))
}

export function refuseIfNotText(text: string): void {
  const sample = text.slice(0, SAMPLE_BYTES)
  const controls = sample.match(/(?!\s)[\p{Cc}\p{Co}]/gu)?.length ?? 0
  if (controls > Math.max(STRAY_CONTROLS, sample.length * MOST_CONTROL_SHARE))
    throw binaryRefusal(BOOK_FORMATS)
}

function binaryRefusal(readable: string): Refusal {
  return new Refusal(`This is binary data, not text. Twofold reads ${readable}.`)
}
