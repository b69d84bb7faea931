import { BOOK_EXTENSIONS } from '../../src-core/books/limits.ts'
import { plural } from '../../src-core/plural.ts'
import { Refusal } from '../../src-core/refusal.ts'
import { spanOf } from '../../src-core/span.ts'
import { bookRecords, pinId, put } from '../../src-core/work/library.ts'
import { engine, fromFile } from '../processes.ts'
import { work } from '../store/work.svelte.ts'
import type { Desk } from './desk.svelte.ts'
import { notices } from './notices.svelte.ts'
import { removalOf, shelf } from './shelf.svelte.ts'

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
  await work.change('replacing the text', [
    ...(await removalOf(desk.id)),
    ...bookRecords(book, { ...imported.book, title: record.title, author: record.author, chapters }, record),
    ...moved.lists[0].map((annotation) => put('annotations', { ...annotation, book })),
    ...collections.map((collection) => put('collections', { ...collection, book })),
    ...colleagues.map((colleague, index) =>
      put('colleagues', { ...colleague, book, annotations: moved.lists[index + 1] }),
    ),
    ...pins.flatMap((pin, index) => {
      const span = moved.spans[index]
      return span ? [put('pins', { ...pin, ...span, book, id: pinId({ ...pin, ...span }) })] : []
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
