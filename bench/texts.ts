import { copyFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { openBook } from '../src-core/analysis/open-book.ts'
import type { Book } from '../src-core/books/book.ts'
import { mobyDick } from '../src-main/sample.ts'

export interface Text {
  readonly book: Book
  /** In `folder`, which is the benchmark's to fill. */
  readonly file: string
  readonly folder: string
}

/** A copy of a book's file. */
export async function copied(folder: string, path: string): Promise<Text> {
  const file = join(folder, basename(path))
  copyFileSync(path, file)
  return { book: await openBook(file), file, folder }
}

/** The sample novel and parts of it, as plain text files. The poem is Father Mapple's hymn. */
export async function sampleTexts(
  folder: string,
): Promise<Record<'sentence' | 'poem' | 'tenth' | 'novel', Text>> {
  const { text, paragraphs } = mobyDick()
  async function written(name: string, content: string): Promise<Text> {
    const file = join(folder, `${name}.txt`)
    writeFileSync(file, content)
    return { book: await openBook(file), file, folder }
  }
  const between = (from: string, to: string): string =>
    text.slice(text.indexOf(from), text.indexOf(to) + to.length)
  const everyTenth = paragraphs.filter(({ kind }, index) => kind === 'prose' && index % 10 === 0)
  return {
    sentence: await written('A sentence', between('There now is your insular', 'with her surf.')),
    poem: await written('A poem', between('The ribs and terrors', 'the mercy and the power.')),
    tenth: await written('A tenth', everyTenth.map(({ start, end }) => text.slice(start, end)).join('\n\n')),
    novel: await written('Moby Dick', text),
  }
}
