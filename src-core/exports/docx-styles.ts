import {
  AlignmentType,
  BorderStyle,
  UnderlineType,
  type IParagraphStyleOptions,
  type IStylesOptions,
} from 'docx'

// Word measures type in half points, and space in twentieths of a point.
const GREY = '555555'
const RULE = { style: BorderStyle.SINGLE, size: 4, color: '999999', space: 6 }

/** Wide enough for the longest label, "Set by the machine". */
const LABEL_WIDTH = 2150

function style(
  name: string,
  run: IParagraphStyleOptions['run'],
  paragraph: IParagraphStyleOptions['paragraph'],
): IParagraphStyleOptions {
  return { id: name, name, basedOn: 'Normal', quickFormat: true, run, paragraph }
}

/** Named styles, so that a scholar can change the look of every passage at once. */
export const DOCX_STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: 'Georgia', size: 22, language: { value: 'en-GB' } },
      paragraph: { spacing: { after: 120, line: 276 } },
    },
    title: { run: { size: 42 }, paragraph: { spacing: { after: 100 } } },
    heading1: {
      run: { size: 30 },
      paragraph: {
        alignment: AlignmentType.CENTER,
        keepNext: true,
        outlineLevel: 0,
        spacing: { before: 560, after: 240 },
      },
    },
    heading2: {
      run: { size: 23, bold: true },
      paragraph: { keepNext: true, outlineLevel: 1, spacing: { before: 360, after: 0 } },
    },
    heading3: {
      run: { size: 23 },
      paragraph: {
        alignment: AlignmentType.CENTER,
        keepNext: true,
        outlineLevel: 2,
        spacing: { before: 280, after: 160 },
      },
    },
    footnoteText: { run: { size: 17 }, paragraph: { spacing: { after: 60, line: 240 } } },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    style('Source', { size: 24 }, {}),
    style('Summary', { size: 18, color: GREY }, { border: { bottom: RULE }, spacing: { after: 280 } }),
    style('Location', { size: 18, color: GREY }, { keepNext: true, spacing: { after: 100 } }),
    style(
      'Passage',
      {},
      {
        keepNext: true,
        indent: { left: 280 },
        border: { left: { ...RULE, size: 12, color: 'B9AE94', space: 10 } },
      },
    ),
    style(
      'Detail',
      { size: 19 },
      {
        indent: { left: LABEL_WIDTH, hanging: LABEL_WIDTH },
        spacing: { after: 40, line: 250 },
      },
    ),
    style('Verse', {}, { indent: { left: 560 } }),
    style('Apparatus', { size: 19, color: GREY }, {}),
    style('Colophon', { size: 18, color: GREY }, { border: { top: RULE }, spacing: { before: 480 } }),
    style('Folio', { size: 18, color: GREY }, { alignment: AlignmentType.CENTER }),
  ],
  characterStyles: [
    { id: 'Pivot', name: 'Pivot', run: { bold: true, shading: { type: 'clear', fill: 'F8ECC4' } } },
    { id: 'Noted', name: 'Noted', run: { underline: { type: UnderlineType.DOTTED } } },
    { id: 'Label', name: 'Label', run: { italics: true, color: GREY } },
  ],
}
