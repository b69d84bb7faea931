import { version } from '../../package.json'
import { colophonInWords } from './colophon.ts'
import type { Report } from './report.ts'
import { element, parent, textElement } from './xml.ts'

const CONVENTIONS =
  'Words are marked as in the VU Amsterdam Metaphor Corpus. A seg with function="mrw" is related to metaphor: ' +
  'type="met" is indirect, type="lit" direct and type="impl" implicit. A seg with function="mFlag" is a signal. ' +
  'Only the exported annotations are marked, so an unmarked word is not thereby literal. A seg with ' +
  'resp="#machine" is undecided, and one with cert="low" is unsure. A rejected figure has a note and no seg.'

export function teiHeaderOf(report: Report): string {
  const { book, title, memo, date, annotations } = report
  const optional = (name: string, text: string | null): string => (text ? textElement(name, {}, text) : '')
  const responsible = (id: string, deed: string, names: readonly string[]): string =>
    parent('respStmt', { 'xml:id': id }, [
      textElement('resp', {}, deed),
      ...names.map((name) => textElement('name', {}, name)),
    ])
  const annotators = [...new Set(annotations.map(({ annotator }) => annotator).filter(Boolean))]
  const [day] = date.split('T')
  // TEI takes only numbers for a version.
  const [release] = version.split('-')

  return parent('teiHeader', {}, [
    parent('fileDesc', {}, [
      parent('titleStmt', {}, [
        textElement('title', { type: 'main' }, book.title),
        textElement('title', { type: 'sub' }, title),
        optional('author', book.author),
        responsible(
          'scholar',
          'Decisions, notes and tags',
          annotators.length > 0 ? annotators : ['The scholar'],
        ),
        responsible('machine', 'Suggestions and readings', ['Twofold']),
      ]),
      parent('publicationStmt', {}, [
        element('p', {}, `Unpublished. Exported on ${textElement('date', { when: day }, day)}.`),
      ]),
      memo && parent('notesStmt', {}, [textElement('note', { type: 'memo' }, memo)]),
      parent('sourceDesc', {}, [
        parent('bibl', {}, [
          optional('author', book.author),
          optional('title', book.title),
          optional('edition', book.edition),
        ]),
      ]),
    ]),
    parent('encodingDesc', {}, [
      parent('appInfo', {}, [
        parent('application', { ident: 'Twofold', version: release }, [
          textElement('label', {}, 'Twofold'),
          textElement('p', {}, colophonInWords(report)),
        ]),
      ]),
      parent('editorialDecl', {}, [textElement('p', {}, CONVENTIONS)]),
    ]),
  ])
}
