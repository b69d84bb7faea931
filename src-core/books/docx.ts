import { zipSync } from 'fflate'
import mammoth from 'mammoth'
import { Refusal } from '../refusal.ts'
import type { Archive } from './archive.ts'
import { decode } from './decode.ts'
import type { Draft } from './draft.ts'
import { readHtmlBody } from './html.ts'
import { refuseIfTooLong } from './limits.ts'
import { countWords } from './word-count.ts'
import { elements, parseXml, textOf } from './xml.ts'

const STYLE_MAP = [
  "p[style-name='Title'] => p.titlepage:fresh",
  "p[style-name='Subtitle'] => p.titlepage:fresh",
  "p[style-name^='toc'] => p.toc:fresh",
  "p[style-name^='Verse'] => div.verse > p:fresh",
  "p[style-name^='Poe'] => div.verse > p:fresh",
  "r[style-name='Emphasis'] => em",
]

/** How mammoth links a note's mark to the note, and the note back to its mark. */
const NOTE_LINK = /<a href="#(?:foot|end)note-[^>]*>[^<]*<\/a>/g

export async function readDocx(archive: Archive): Promise<Draft> {
  const parts = archive.unpack([...archive.paths].filter((path) => /\.(?:xml|rels)$/.test(path)))
  refuseIfTooLong(countWords(parts.get('word/document.xml') ?? '', 'markup'))
  const core = parts.get('docProps/core.xml')
  const properties = core && parseXml(decode(core))
  return {
    title: textOf(elements(properties, 'title')[0]),
    author: textOf(elements(properties, 'creator')[0]),
    groups: readHtmlBody((await toHtml(parts)).replace(NOTE_LINK, '')).groups,
  }
}

/** mammoth gets only the parts whose size has been checked, and never opens a picture. */
async function toHtml(parts: ReadonlyMap<string, Uint8Array>): Promise<string> {
  const buffer = Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }))
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }))
  try {
    return (await mammoth.convertToHtml({ buffer }, { styleMap: STYLE_MAP, convertImage })).value
  } catch (cause) {
    throw new Refusal('The Word document is damaged. Open it in Word and save it again.', { cause })
  }
}
