import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { chosenDictionary } from '../../src-core/analysis/dictionaries.ts'
import { wordNet } from '../../src-core/analysis/resources.ts'
import { METHODS } from '../../src-core/analysis/settings.ts'
import { readGlossary } from '../../src-core/dictionary/glossary.ts'
import { read } from '../reading.ts'
import { scratch } from '../scratch.ts'
import { WHALING } from '../texts.ts'

const { file } = scratch()
const dictionary = file('whaling.csv', WHALING)
const glossary = (text) => readGlossary('g', Buffer.from(text))
const HEADER = 'headword,pos,id,definition\n'

describe('a glossary’s file', () => {
  const clean = glossary(`${HEADER}gam,noun,1,"a ""visit"", at sea"`)

  it.each([
    ['tabs', 'headword\tpos\tid\tdefinition\ngam\tnoun\t1\ta "visit", at sea'],
    [
      'tabs, as a spreadsheet quotes them',
      'headword\tpos\tid\tdefinition\ngam\tnoun\t1\t"a ""visit"", at sea"',
    ],
    [
      'semicolons and a mark of byte order',
      '\ufeffheadword;pos;id;definition\r\ngam;noun;1;"a ""visit"", at sea"\r\n;;;\r\n',
    ],
    [
      'other headings and columns',
      'ID,Notes,Headword,Part of speech,Definition\n1,rare, gam ,N.,"a ""visit"",\nat sea"',
    ],
    ['a title above it', `Whaling terms, 1851\n\n${HEADER}gam,noun,1,"a ""visit"", at sea"`],
  ])('reads the same with %s', (_, text) => expect(glossary(text)).toEqual(clean))

  it.each([
    ['word,pos,id,definition\ngam,noun,1,x', /lacks headword/],
    [HEADER, /no entries/],
    [`${HEADER}gam,noun,1,`, /Line 2 has no definition/],
    [`${HEADER}gam,thing,1,x`, /Line 2.*“thing”/],
    [`${HEADER}gam,noun,1,x\nfin,noun,1,y`, /Line 3 has the id “1”, as line 2/],
    [`${HEADER}gam,noun,1,a visit, at sea`, /Line 2 has more cells/],
    [`${HEADER}gam,noun,1,"a visit`, /not valid CSV/],
  ])('is refused, with the cause: %j', (text, cause) => expect(() => glossary(text)).toThrow(cause))

  it('is refused as a workbook, with the formats to save it in', () => {
    const workbook = zipSync({ 'xl/workbook.xml': Buffer.from('<workbook/>') })
    expect(() => glossary(workbook)).toThrow('saved as CSV or TSV')
  })
})

describe('a glossary over WordNet', () => {
  const keysOf = (opened, word) => opened.senses(word).map(({ key }) => key)

  it('gives its own words their senses, and leaves the rest to WordNet', async () => {
    const opened = await chosenDictionary({ dictionary })
    expect(keysOf(opened, 'blanket')).toEqual(['whaling:b1', 'whaling:b2'])
    expect(opened.senses('whale')).toEqual(wordNet().senses('whale'))
    expect(opened.entry('whale')).toEqual([])
    expect(opened.sense('whaling:b1')).toBe(opened.senses('blanket')[0])
  })

  it('or lets WordNet’s compete', async () => {
    const opened = await chosenDictionary({ dictionary, withWordNet: true })
    expect(keysOf(opened, 'blanket')).toEqual(['whaling:b1', 'whaling:b2', ...keysOf(wordNet(), 'blanket')])
  })

  it('borrows a count and a file from the WordNet sense that it overlaps', async () => {
    const opened = await chosenDictionary({ dictionary })
    const [own, like] = [opened.sense('whaling:b2'), wordNet().sense('blanket%1:06:00::')]
    expect([own.count, opened.file(own.synset)]).toEqual([like.count, wordNet().file(like.synset)])
  })

  it.each(METHODS)('drives an analysis under %s', async (method) => {
    const senseIn = async (text, word) => (await read({ method, dictionary }, text)).word(word).sense
    expect(await senseIn('She spread a woollen blanket on the bed.', 'blanket')).toBe('whaling:b2')
    expect(await senseIn('They peeled the blubber blanket off the whale.', 'blanket')).toBe('whaling:b1')
    expect(await senseIn('They lit the try-works.', 'works')).toBe('whaling:t1')
  })

  it('is read again when its file changes', async () => {
    const path = file('changing.csv', `${HEADER}gam,noun,1,a visit`)
    const before = await chosenDictionary({ dictionary: path })
    file('changing.csv', `${HEADER}gam,noun,22,a visit`)
    const after = await chosenDictionary({ dictionary: path })
    expect([keysOf(after, 'gam'), after.digest === before.digest]).toEqual([['changing:22'], false])
  })
})
