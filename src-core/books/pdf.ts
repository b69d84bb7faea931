import { getDocumentProxy, getResolvedPDFJS } from 'unpdf'
import { Refusal } from '../refusal.ts'
import { lineOf, type Draft, type Run } from './draft.ts'
import { refuseIfTooLong } from './limits.ts'
import { groupsOf } from './pdf-paragraphs.ts'
import { withoutFurniture, type PrintedLine } from './pdf-pages.ts'
import { countWords } from './word-count.ts'

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>
type PdfPage = Awaited<ReturnType<Pdf['getPage']>>

const ITALIC_FONT = /ital|oblique|-it\b|cmti/i

/** What programs put for a title when the writer gave none. */
const PLACEHOLDER_TITLE = /^untitled|\.(?:docx?|odt|rtf|txt|dvi|indd|pdf)$/i

/** A scan has at most a stamp on a few pages. A book with plates still has text on far more than this share. */
const LEAST_TEXT_SHARE = 0.1

/** Raised and lowered type stays within half a line of its baseline. */
const SAME_LINE = 0.5

export async function readPdf(bytes: Uint8Array): Promise<Draft> {
  // Loaded first, so that a fault in loading the library is not blamed on the file.
  await getResolvedPDFJS()
  // The library takes over the buffer that it is given. A font's name is one of its "extra properties".
  const options = { verbosity: 0, fontExtraProperties: true }
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch(refuse)
  try {
    const pages = withoutFurniture(await readPages(pdf).catch(refuse), await pdf.getPageLabels())
    if (pages.filter(({ lines }) => lines.length > 0).length <= pages.length * LEAST_TEXT_SHARE) {
      throw new Refusal(
        'The PDF has no text layer: its pages are scanned pictures. Run it through OCR, then import it again.',
      )
    }
    const { Title, Author } = (await pdf.getMetadata()).info as { Title?: string; Author?: string }
    const title = PLACEHOLDER_TITLE.test(Title ?? '') ? undefined : Title
    return { title, author: Author, groups: groupsOf(pages), typeset: true }
  } finally {
    await pdf.loadingTask.destroy()
  }
}

function refuse(cause: unknown): never {
  if (cause instanceof Refusal) throw cause
  if (cause instanceof Error && cause.name === 'PasswordException') {
    throw new Refusal('The PDF is locked with a password. Save a copy without one.', { cause })
  }
  throw new Refusal('The PDF is truncated or damaged. Get a new copy.', { cause })
}

async function readPages(pdf: Pdf): Promise<PrintedLine[][]> {
  const pages: PrintedLine[][] = []
  const italicFonts = new Map<string, boolean>()
  let words = 0
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const lines = await readLines(page, italicFonts)
    for (const { text } of lines) words += countWords(text, 'text')
    refuseIfTooLong(words)
    pages.push(lines)
    page.cleanup()
  }
  return pages
}

async function readLines(page: PdfPage, italicFonts: Map<string, boolean>): Promise<PrintedLine[]> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item)
  const newFonts = new Set(items.map((item) => item.fontName).filter((font) => !italicFonts.has(font)))
  // A font's name is known only once a page that uses it has been prepared for drawing, which is slow.
  if (newFonts.size > 0) await page.getOperatorList()
  for (const font of newFonts) {
    italicFonts.set(
      font,
      page.commonObjs.has(font) && ITALIC_FONT.test(page.commonObjs.get(font)?.name ?? ''),
    )
  }
  const view = page.getViewport({ scale: 1 })
  const lines: { runs: Run[]; left: number; right: number; baseline: number; size: number; most: number }[] =
    []
  for (const { str, fontName, transform, width, height } of items) {
    // Where a font has no italic, upright letters are slanted.
    const isSlanted = transform[1] === 0 && transform[2] !== 0
    const run = { text: str, italic: isSlanted || italicFonts.get(fontName) }
    let line = lines.at(-1)
    if (!str.trim()) {
      line?.runs.push(run)
      continue
    }
    const [left, baseline] = view.convertToViewportPoint(transform[4], transform[5])
    if (!line || Math.abs(baseline - line.baseline) > Math.max(height, line.size) * SAME_LINE) {
      lines.push((line = { runs: [], left, right: left, baseline, size: height, most: 0 }))
    }
    line.runs.push(run)
    line.right = Math.max(line.right, left + width)
    if (str.length > line.most) Object.assign(line, { baseline, size: height, most: str.length })
  }
  return lines.map(({ runs, left, right, baseline, size }) => ({
    ...lineOf(runs),
    left,
    right,
    baseline,
    size,
  }))
}
