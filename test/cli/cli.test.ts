import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { FRENCH, LOOMINGS, wholeChapters } from '../texts.ts'
import { scratch } from '../scratch.ts'

const { folder, file, twofold } = scratch()

describe('analyze', () => {
  it.each(['context', 'lesk', 'network'])('gives the whole analysis as JSON under %s', (method) => {
    const { stdout, status } = twofold(
      'analyze',
      file('Moby.txt', wholeChapters(1, 47)),
      '--method',
      method,
      '--format',
      'json',
    )
    const { text, words, passages, candidates, chapters, ...rest } = JSON.parse(stdout)
    expect(status).toBe(0)
    expect(rest).toMatchObject({ version: 1, title: 'Moby', made: { method, dictionary: 'WordNet 3.0' } })
    expect(chapters.map(({ title }) => title)).toEqual(['CHAPTER 1. Loomings.', 'CHAPTER 47. The Mat-Maker.'])
    expect(words.slice(0, 3).map(({ start, end }) => text.slice(start, end))).toEqual([
      'Call',
      'me',
      'Ishmael',
    ])
    expect(words.every(({ start }, index) => index === 0 || start > words[index - 1].start)).toBe(true)
    expect(typeof words[0].metaphor).toBe(method === 'context' ? 'number' : 'object')
    expect(
      passages.every(({ readings, ordersAgree }) => readings > 1 || (readings === 1 && ordersAgree)),
    ).toBe(true)
    expect(candidates.length).toBeGreaterThan(5)
    expect(candidates.map(({ striking }) => striking)).toEqual(
      candidates.map(({ striking }) => striking).sort((a, b) => b - a),
    )
    const starts = new Set(words.map(({ start }) => start))
    expect(candidates.flatMap(({ pivots }) => pivots).every(({ start }) => starts.has(start))).toBe(true)
  })

  it('shows people each candidate’s two readings, by the trained method', () => {
    const { stdout } = twofold('analyze', file('soul.txt', LOOMINGS))
    expect(stdout).toContain('*damp*, *drizzly* *November* in my soul')
    expect(stdout).toMatch(/November: the month.*\n.*as meant.*said of “my soul”/)
  })

  it.each([
    ['empty.txt', '', /empty/],
    ['picture.txt', Buffer.from(Array.from({ length: 4000 }, (_, index) => (index * 131) % 256)), /binary/],
    ['swann.txt', FRENCH, /No English/],
  ])('refuses %s and names the cause', (name, content, cause) => {
    const { status, stdout, stderr } = twofold('analyze', file(name, content), '--out', 'refused.json')
    expect([status, stdout]).toEqual([1, ''])
    expect(stderr.replace(name, '')).toMatch(cause)
    expect(readdirSync(folder)).not.toContain('refused.json')
  })

  it('writes one result a book, and carries on past a bad file', () => {
    const { status, stderr } = twofold(
      'analyze',
      file('a.txt', LOOMINGS),
      'lost.txt',
      file('b.md', '# Sea\n\nThe *open* sea.'),
      '--method',
      'lesk',
      '--format',
      'json',
      '--out',
      'results',
    )
    expect(status).toBe(1)
    expect(stderr).toMatch(/lost\.txt: There is no such file/)
    expect(readdirSync(join(folder, 'results'))).toEqual(['a.json', 'b.json'])
  })

  it('never writes over its input', () => {
    expect(twofold('analyze', file('own.txt', LOOMINGS), '--out', 'own.txt').stderr).toMatch(
      /would be overwritten/,
    )
    expect(readFileSync(join(folder, 'own.txt'), 'utf8')).toBe(LOOMINGS)
  })
})

it('explain prints Lesk’s table with the winners starred', () => {
  const { stdout } = twofold('explain', 'a pine cone', '--method', 'lesk')
  expect(stdout).toMatch(/^a +---$/m)
  expect(stdout).toMatch(/^pine +pine%1:20:00::\* +\d+ +a coniferous tree\n.*tree\(\d\)/m)
  expect(stdout).toMatch(/^cone +cone%1:20:00::\*/m)
})

it('explain takes Lesk’s options, which imply his method', () => {
  const winner = (...options) => /^cone +(\S+)\*/m.exec(twofold('explain', 'pine cone', ...options).stdout)[1]
  expect(winner('--window', 'sentence')).toBe('cone%1:20:00::')
  expect(winner('--no-neighbours')).toBe('cone%1:06:00::')
})

it.each([
  [['--method', 'network', '--window', '4'], /--window is an option of --method lesk/],
  [['--window', '0'], /whole number, from 1/],
  [['--dictionary', 'webster'], /not installed.*dict-gcide/],
  [['--dictionary', 'oxford'], /no dictionary oxford/],
])('explain refuses %j', (options, cause) => {
  const { status, stderr } = twofold('explain', 'pine cone', ...options)
  expect([status, stderr]).toEqual([1, expect.stringMatching(cause)])
})

it('explain prints the network’s paths to each winner', () => {
  expect(twofold('explain', 'coal ash', '--method', 'network').stdout).toMatch(
    /^ +COAL → coal → [A-Z]+ → ash$/m,
  )
})
