/** Work that goes out to files, and comes in from them. */
import { EXPORT_FORMATS, type ExportFormat, type Report } from '../../src-core/exports/report.ts'
import { plural } from '../../src-core/plural.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import { put, putsOf, readLibrary, writeLibrary, type Change } from '../../src-core/work/library.ts'
import { merged } from '../../src-core/work/merging.ts'
import { desktop, engine, fromFile } from '../processes.ts'
import { work } from '../store/work.svelte.ts'
import type { Desk } from './desk.svelte.ts'
import { notices } from './notices.svelte.ts'

export async function saveAs(name: string, content: Uint8Array | string): Promise<boolean> {
  const saved = await desktop.saveFile(name, content)
  if (saved) notices.tell(`Saved as ${saved}.`)
  return saved !== null
}

export async function exportReport(format: ExportFormat, report: Report): Promise<boolean> {
  const bytes = await (format === 'pdf'
    ? desktop.pdfOf(await engine.writeExport('html', report))
    : engine.writeExport(format, report))
  return saveAs(`${report.book.title}, ${report.title}.${EXPORT_FORMATS[format].extension}`, bytes)
}

export async function exportLibrary(): Promise<void> {
  await saveAs(
    `Twofold library ${new Date().toISOString().slice(0, 10)}.twofold`,
    writeLibrary(await work.whole()),
  )
}

const merge = (incoming: Change): Change[] => merged(incoming, (table, book, id) => work.get(table, book, id))

export async function importLibrary(): Promise<void> {
  const library = await fromFile('Twofold library', ['twofold', 'json'], ({ bytes }) =>
    readLibrary(new TextDecoder().decode(bytes)),
  )
  if (!library) return
  for (const { id } of library.books) await work.load(id)
  const changes = putsOf(library).flatMap(merge)
  await work.change('importing the library', changes)
  const count = (table: Change['table']): number => changes.filter((change) => change.table === table).length
  notices.tell(
    `Imported ${plural(count('books'), 'book')} and ${plural(count('annotations'), 'annotation')}.`,
    true,
  )
}

function chooseAnnotations({ book }: Desk): Promise<{ name: string; annotations: Annotation[] } | undefined> {
  return fromFile('W3C Web Annotation', ['jsonld', 'json'], async ({ name, bytes }) => ({
    name,
    annotations: await engine.readAnnotations(book, bytes),
  }))
}

/** Takes annotations in as the scholar's own. Suggestions that were exported untouched stay the engine's to make. */
export async function importAnnotations(desk: Desk): Promise<void> {
  const file = await chooseAnnotations(desk)
  if (!file) return
  const changes = file.annotations.flatMap((annotation) =>
    merge(put('annotations', { ...annotation, book: desk.id })),
  )
  await work.change('importing annotations', changes)
  notices.tell(
    `Imported ${plural(changes.length, 'annotation')} that ${changes.length === 1 ? 'was' : 'were'} new or newer.`,
    true,
  )
}

export async function loadColleague(desk: Desk): Promise<string | undefined> {
  const file = await chooseAnnotations(desk)
  if (!file) return undefined
  const name = file.annotations.find(({ annotator }) => annotator)?.annotator ?? file.name
  await work.change('loading a colleague’s annotations', [
    put('colleagues', { book: desk.id, id: name, name, annotations: file.annotations }),
  ])
  return name
}

export async function copy(text: string): Promise<void> {
  await desktop.copy(text)
  notices.tell('Copied, with its citation.')
}
