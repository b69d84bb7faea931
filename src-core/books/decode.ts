import chardet from 'chardet'
import iconv from 'iconv-lite'
import { Refusal } from '../refusal.ts'

/** A picture, program or archive gives itself away within its first few kilobytes. */
const SAMPLE_BYTES = 4096

/** A tenth of random bytes are control codes. Text has at most a stray one, such as an old end-of-file mark. */
const MOST_CONTROL_SHARE = 0.02
const STRAY_CONTROLS = 2

export function decode(bytes: Uint8Array): string {
  const encoding = chardet.detect(bytes)
  if (!encoding || !iconv.encodingExists(encoding)) throw binaryRefusal()
  return iconv.decode(bytes, encoding)
}

export function refuseIfBinary(bytes: Uint8Array): void {
  refuseIfNotText(decode(bytes.subarray(0, SAMPLE_BYTES)))
}

export function refuseIfNotText(text: string): void {
  const sample = text.slice(0, SAMPLE_BYTES)
  const controls = sample.match(/(?!\s)[\p{Cc}\p{Co}]/gu)?.length ?? 0
  if (controls > Math.max(STRAY_CONTROLS, sample.length * MOST_CONTROL_SHARE)) throw binaryRefusal()
}

function binaryRefusal(): Refusal {
  return new Refusal(
    'This is binary data, not text. Twofold reads plain text, Markdown, HTML, EPUB, DOCX, TEI and PDF.',
  )
}
