import { isAnalysed, type Book, type Paragraph } from '../books/book.ts'
import { hull, indexAt, within, type Span } from '../span.ts'
import { passagesIn } from '../words/passages.ts'
import { tokensIn } from '../words/tokens.ts'
import { DETAIL_LABELS } from '../work/annotation.ts'
import { entriesOf, type Entry } from './entry.ts'
import { paragraphNumbers } from './location.ts'
import { escapeMarkup } from './plain-text.ts'
import type { Report } from './report.ts'
import { teiHeaderOf } from './tei-header.ts'
import { noteId, responsibleFor, wordMarks, type WordMark } from './tei-marks.ts'
import { element, parent, textElement, type Attributes } from './xml.ts'

/** The paragraphs that hold the annotations, or all of them, word by word. The annotations follow as notes. */
export function teiOf(report: Report): string {
  const { book, annotations, wholeBook } = report
  const entries = entriesOf(book, annotations)
  const passages = entries.flatMap(({ annotation, location }) =>
    location ? hull([annotation.passage, annotation]) : [],
  )
  const annotated = new Set(passages.flatMap((passage) => within(book.paragraphs, passage)))
  const shown = book.paragraphs.filter((paragraph) => wholeBook || annotated.has(paragraph))
  const words = shown.flatMap((paragraph) => tokensIn(book.text, paragraph))
  const marks = wordMarks(book.text, entries, (span) => within(words, span))

  const write = paragraphWriter(book, words, marks)
  const divisions = book.chapters.flatMap((chapter, index) => {
    const paragraphs = within(shown, chapter).map(write)
    return paragraphs.length > 0
      ? parent('div', { type: 'chapter', n: index + 1 }, [
          textElement('head', {}, chapter.title),
          ...paragraphs,
        ])
      : []
  })
  const text = parent('text', {}, [
    parent('body', {}, divisions.length > 0 ? divisions : [element('p', {})]),
    entries.length > 0
      ? parent('back', {}, [parent('div', { type: 'annotations' }, entries.map(noteOf))])
      : '',
  ])
  const root = parent('TEI', { xmlns: 'http://www.tei-c.org/ns/1.0', 'xml:lang': 'en' }, [
    teiHeaderOf(report),
    text,
  ])
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`
}

/** Writes paragraphs whose content, without its tags, is exactly the book's text. */
function paragraphWriter(
  book: Book,
  words: readonly Span[],
  marks: ReadonlyMap<number, WordMark>,
): (paragraph: Paragraph) => string {
  const { text, italics, pages } = book
  const numbers = paragraphNumbers(book)
  let [lastPage, sentenceCount] = [-1, 0]

  function pageBreakAt(offset: number): string {
    const page = indexAt(pages, offset)
    if (page === lastPage) return ''
    lastPage = page
    return element('pb', { n: pages[page].label })
  }

  function between(start: number, end: number): string {
    return text.slice(start, end).replace(/(\s)|\S\p{M}*/gu, (character, space?: string) => {
      if (!space) return textElement('c', {}, character)
      return character === '\n' ? '\n<lb/>' : escapeMarkup(character)
    })
  }

  function word(span: Span): string {
    const mark = marks.get(span.start)
    const letters = escapeMarkup(text.slice(span.start, span.end))
    const attributes = {
      lemma: mark?.lemma,
      rend: span.start < (italics[indexAt(italics, span.end - 1)]?.end ?? 0) ? 'italic' : null,
      ana: mark && Array.from(mark.notes, (id) => `#${id}`).join(' '),
    }
    return (
      pageBreakAt(span.start) +
      element('w', attributes, mark?.seg ? element('seg', mark.seg, letters) : letters)
    )
  }

  function filled(span: Span, parts: readonly Span[], write: (part: Span) => string): string {
    const written = parts.map(
      (part, index) => between(parts[index - 1]?.end ?? span.start, part.start) + write(part),
    )
    return written.join('') + between(parts.at(-1)?.end ?? span.start, span.end)
  }

  const sentence = (span: Span): string =>
    element('s', { n: ++sentenceCount }, filled(span, within(words, span), word))
  return (paragraph) => {
    const content = filled(paragraph, passagesIn(text, paragraph), sentence)
    if (!isAnalysed(paragraph)) return element('ab', { type: paragraph.kind }, content)
    const n = numbers[indexAt(book.paragraphs, paragraph.start)]
    return element('p', { n, rend: paragraph.kind === 'verse' ? 'verse' : null }, content)
  }
}

function noteOf(entry: Entry): string {
  const { annotation, decision, location, where, context, readings, topic, details } = entry
  const item = (label: string, value: string, attributes: Attributes = {}): string =>
    value && textElement('label', {}, label) + textElement('item', attributes, value)
  const passage = context.map((pieces) =>
    pieces
      .map(({ text, marking }) => (marking ? textElement('hi', { rend: 'bold' }, text) : escapeMarkup(text)))
      .join(''),
  )
  const scholar = { resp: '#scholar' }
  return parent('note', { 'xml:id': noteId(entry), type: decision, subtype: location ? null : 'unplaced' }, [
    parent('cit', {}, [element('quote', {}, passage.join('\n<lb/>')), textElement('bibl', {}, where)]),
    parent('list', { type: 'gloss' }, [
      item('Decision', decision),
      item('As pictured', readings.pictured),
      item('As meant', readings.meant),
      item('Topic', topic),
      item('Note', annotation.note, scholar),
      ...annotation.tags.map((tag) => item('Tag', tag, scholar)),
      ...details.map(({ name, value }) => item(DETAIL_LABELS[name], value, responsibleFor(annotation, name))),
      item('Annotator', annotation.annotator),
    ]),
  ])
}
