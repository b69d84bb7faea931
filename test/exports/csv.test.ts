import { parse } from 'csv-parse/sync'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Report } from '../../src-core/exports/report.ts'
import { anyAnnotatedText, exported, loom, SEEDED } from './fixtures.ts'

async function rowsOf(changes: Partial<Report> = {}): Promise<Record<string, string>[]> {
  return parse(await exported('csv', changes), { bom: true, columns: true })
}

describe('CSV', () => {
  it('starts with a byte order mark and has its header even with no passages', async () => {
    expect(await exported('csv', { annotations: [] })).toMatch(/^\ufeff"number",.*"exported"\r\n$/)
  })

  it('gives a passage its place, marked context, readings, decision and who set each detail', async () => {
    expect((await rowsOf())[0]).toMatchObject({
      chapter: 'CHAPTER 2. The Mat-Maker.',
      paragraph: '1',
      page: '237',
      context: expect.stringMatching(
        /^It seemed as if this were the \[\[Loom]] of Time, .* a \[\[shuttle]] .* Fates\.$/,
      ),
      pictured: expect.stringContaining('Loom: a textile machine'),
      meant: 'Loom … shuttle: carried over, and said of “Time”',
      decision: 'accepted',
      note: loom.note,
      tags: 'weaving; fate',
      source_set_by: 'machine',
      target_set_by: 'machine’s guess',
      subject_set_by: 'scholar',
      dictionary: 'WordNet 3.0',
      model: 'encoder-1a2b',
    })
  })

  it('gives an unplaced annotation its old passage and no offsets', async () => {
    expect((await rowsOf()).at(-1)).toMatchObject({
      context: 'I felt some inert, [[soiled]] fish of the sea brush my side.',
      unplaced: 'yes',
      start: '',
      chapter: '',
    })
  })

  it.each(['-Aye, sir', '=1+1', '+1', '@Ahab', '\tAhoy', ' =1+1', '\n=1+1', '＝1'])(
    'keeps %j from being a formula',
    async (note) => {
      const [row] = await rowsOf({ annotations: [{ ...loom, note }], title: note })
      expect([row.note, row.export]).toEqual([`'${note}`, `'${note}`])
    },
  )

  it('cuts a cell that Excel would spill into new rows', async () => {
    const [{ note }] = await rowsOf({ annotations: [{ ...loom, note: '-whale'.repeat(9000) }] })
    expect(note).toHaveLength(32_767)
    expect(note.at(-1)).toBe('…')
  })

  it('has offsets in code points that select exactly the quote, in any text', async () => {
    await fc.assert(
      fc.property(anyAnnotatedText, async (report) => {
        const rows = await rowsOf(report)
        const selected = rows.map(({ start, end }) =>
          [...report.book.text].slice(Number(start), Number(end)).join(''),
        )
        expect(selected).toEqual(report.annotations.map(({ quote }) => quote))
        expect(rows.map(({ quote }) => quote.replace(/^'/, ''))).toEqual(selected)
      }),
      SEEDED,
    )
  })
})
