import { Refusal } from '../refusal.ts'
import { csvOf } from './csv.ts'
import type { ExportFormat, Report } from './report.ts'

/** The bytes of a report in one format. A PDF is made by printing the HTML. */
export async function writeExport(format: Exclude<ExportFormat, 'pdf'>, report: Report): Promise<Uint8Array> {
  if (format !== 'csv') throw new Refusal(`Twofold cannot write ${format} yet.`)
  return new TextEncoder().encode(csvOf(report))
}
