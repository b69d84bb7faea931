/** Work that goes out to files, and comes in from them. */
import { BOOK_EXTENSIONS } from '../../src-core/books/limits.ts'
import { EXPORT_FORMATS, type ExportFormat, type Report } from '../../src-core/exports/report.ts'
import { plural } from '../../src-core/plural.ts'
import { causeOf, Refusal } from '../../src-core/refusal.ts'
import { spanOf } from '../../src-core/span.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import { put, putsOf, readLibrary, writeLibrary, type Change } from '../../src-core/work/library.ts'
import type { NamedBytes } from '../../src-main/bridge.ts'
import { chooseFile, desktop, engine } from '../processes.ts'
import { work } from '../store/work.svelte.ts'
import type { Desk } from './desk.svelte.ts'
import { notices } from './notices.svelte.ts'
import { recordsOf, removalOf, shelf } from './shelf.svelte.ts'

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

/** Reads a file that the scholar chooses, and names it in any failure. */
async function fromFile<Result>(
  kind: string,
  endings: string[],
  read: (file: NamedBytes) => Result | Promise<Result>,
): Promise<Result | undefined> {
  const file = await chooseFile(kind, endings)
  try {
    return file && (await read(file))
  } catch (error) {
    throw new Refusal(`${file?.name}: ${causeOf(error)}`)
  }
}

/** Adds what is not here. Of an annotation that is in both, the later is kept; a collection gains the other's passages. */
function merged(change: Change): Change[] {
  const { book, id } = change
  if (change.table === 'annotations') {
    return (work.get('annotations', book, id)?.modified ?? '') < (change.record?.modified ?? '')
      ? [change]
      : []
  }
  const here = change.table === 'collections' && work.get('collections', book, id)
  if (here && change.record) {
    const members = [...new Set([...here.members, ...change.record.members])]
    const memo = change.record.memo.includes(here.memo)
      ? change.record.memo
      : here.memo.includes(change.record.memo)
        ? here.memo
        : `${here.memo}\n\n${change.record.memo}`
    return members.length > here.members.length || memo !== here.memo
      ? [put('collections', { ...here, members, memo })]
      : []
  }
  return work.get(change.table, book, id) ? [] : [change]
}

export async function importLibrary(): Promise<void> {
  const library = await fromFile('Twofold library', ['twofold', 'json'], ({ bytes }) =>
    readLibrary(new TextDecoder().decode(bytes)),
  )
  if (!library) return
  for (const { id } of library.books) await work.load(id)
  const changes = putsOf(library).flatMap(merged)
  await work.apply('importing the library', changes)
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
    merged(put('annotations', { ...annotation, book: desk.id })),
  )
  await work.apply('importing annotations', changes)
  notices.tell(
    `Imported ${plural(changes.length, 'annotation')} that ${changes.length === 1 ? 'was' : 'were'} new or newer.`,
    true,
  )
}

export async function loadColleague(desk: Desk): Promise<string | undefined> {
  const file = await chooseAnnotations(desk)
  if (!file) return undefined
  const name = file.annotations.find(({ annotator }) => annotator)?.annotator ?? file.name
  await work.apply('loading a colleague’s annotations', [
    put('colleagues', { book: desk.id, id: name, name, annotations: file.annotations }),
  ])
  return name
}

/** Puts a corrected text in a book's place, and moves all the scholar's work to it, as one step that can be undone. */
export async function replaceText(desk: Desk): Promise<void> {
  const imported = await fromFile('Books', BOOK_EXTENSIONS, engine.readBook)
  if (!imported) return
  const { id: book } = imported
  const known = work.get('books', book)
  if (known) throw new Refusal(`That text is already in your library, as “${known.title}”.`)

  const { annotations, pins, collections, colleagues } = await work.whole(desk.id)
  const { record } = desk
  const lists = [annotations, ...colleagues.map((colleague) => colleague.annotations)]
  const moved = await engine.move(lists, pins.map(spanOf), desk.book.text, imported.book.text)
  const excluded = new Set(record.chapters.filter((chapter) => chapter.excluded).map(({ title }) => title))
  const chapters = imported.book.chapters.map((chapter) => ({
    ...chapter,
    excluded: excluded.has(chapter.title),
  }))

  await work.load(book)
  await work.apply('replacing the text', [
    ...(await removalOf(desk.id)),
    ...recordsOf(
      { id: book, book: { ...imported.book, title: record.title, author: record.author, chapters } },
      record.method,
    ),
    ...moved.lists[0].map((annotation) => put('annotations', { ...annotation, book })),
    ...collections.map((collection) => put('collections', { ...collection, book })),
    ...colleagues.map((colleague, index) =>
      put('colleagues', { ...colleague, book, annotations: moved.lists[index + 1] }),
    ),
    ...pins.flatMap((pin, index) => {
      const span = moved.spans[index]
      return span ? [put('pins', { ...pin, ...span, book, id: `${pin.reading} ${span.start}` })] : []
    }),
  ])
  await shelf.open(book)
  const lost = moved.lists[0].filter(({ unplaced }) => unplaced !== undefined).length
  const lostPins = moved.spans.filter((span) => !span).length
  const pinNews =
    lostPins > 0 ? ` ${plural(lostPins, 'pin')} stood on words that changed, and must be set again.` : ''
  notices.tell(
    `The text was replaced: ${plural(annotations.length - lost, 'annotation')} moved, and ${lost} listed as unplaced.${pinNews}`,
    true,
  )
}

export async function copy(text: string): Promise<void> {
  await desktop.copy(text)
  notices.tell('Copied, with its citation.')
}
