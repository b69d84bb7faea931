import { csvOf } from './csv.ts'
import { docxOf } from './docx.ts'
import { handoutOf } from './handout.ts'
import { htmlOf } from './html.ts'
import { markdownOf } from './markdown.ts'
import type { ExportFormat, Report } from './report.ts'
import { teiOf } from './tei.ts'
import { webAnnotationsOf } from './web-annotation.ts'

type WrittenFormat = Exclude<ExportFormat, 'pdf'>

const WRITERS: Record<WrittenFormat, (report: Report) => string | Promise<Uint8Array>> = {
  csv: csvOf,
  docx: (report) => docxOf(handoutOf(report)),
  html: (report) => htmlOf(handoutOf(report)),
  markdown: (report) => markdownOf(handoutOf(report)),
  'web-annotation': webAnnotationsOf,
  tei: teiOf,
}

/** The bytes of a report in one format. A PDF is made by printing the HTML. */
export async function writeExport(format: WrittenFormat, report: Report): Promise<Uint8Array> {
  const written = await WRITERS[format](report)
  return typeof written === 'string' ? new TextEncoder().encode(written) : written
}
