import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readAnalysis } from '../../src-core/analysis/read-analysis.ts'
import { CLI, scratch } from '../scratch.ts'
import { LOOMINGS, paragraph } from '../texts.ts'

const { folder, file, twofold } = scratch()
const ISHMAEL = paragraph(1, 'Call me Ishmael')
const LESK = ['--method', 'lesk', '--format', 'json']
const filesIn = (name) =>
  readdirSync(join(folder, name), { recursive: true })
    .filter((each) => each.includes('.'))
    .sort()
const tally = ({ stderr }) => stderr.trim().split('\n').at(-1)

it('mirrors a folder, carries on past a bad file, and leaves out what is no book', () => {
  for (const name of ['moby.txt', 'moby.md', 'early/typee.txt', '.hidden/x.txt', '~$moby.docx', 'cover.jpg'])
    file(`shelf/${name}`, ISHMAEL)
  file('shelf/early/blank.txt', '')
  const run = twofold('analyze', 'shelf', ...LESK, '--out', 'mirrored')
  expect(filesIn('mirrored')).toEqual([join('early', 'typee.json'), 'moby.md.json', 'moby.txt.json'])
  expect(run.stderr).toMatch(/blank\.txt: The file is empty/)
  expect([run.status, run.stdout, tally(run)]).toEqual([
    1,
    '',
    '4 books: 3 analysed, 0 already done, 1 failed.',
  ])
})

it.each(['json', 'text'])(
  'skips a %s result only while it is whole and of the same book and settings',
  (format) => {
    for (const name of ['a', 'b', 'c']) file(`${format}/${name}.txt`, ISHMAEL)
    const run = (...options) =>
      tally(twofold('analyze', format, '--method', 'lesk', '--format', format, '--out', format, ...options))
    const result = (name) => join(folder, format, name + (format === 'json' ? '.json' : '.candidates.txt'))
    expect(run()).toMatch('3 analysed, 0 already done')
    const written = statSync(result('c')).mtimeMs

    file(`${format}/a.txt`, `${ISHMAEL} The end.`)
    truncateSync(result('b'), 100)
    expect(run()).toMatch('2 analysed, 1 already done')
    expect(statSync(result('c')).mtimeMs).toBe(written)
    expect(run('--window', '4')).toMatch('3 analysed')
    expect(run('--window', '4', '--again')).toMatch('3 analysed')
  },
)

it('says so when a folder holds no book', () => {
  file('pictures/cover.jpg', '')
  const { status, stderr } = twofold('analyze', 'pictures')
  expect([status, stderr]).toEqual([1, expect.stringMatching(/pictures: It holds no file ending in txt/)])
})

it('gives the same result on one core as on two, in a form that the app reads', () => {
  const [one, two] = ['1', '2'].map(
    (count) => twofold('analyze', file('cores.txt', LOOMINGS), '--format', 'json', '--threads', count).stdout,
  )
  expect(one).toBe(two)
  expect(JSON.parse(one)).toMatchObject(readAnalysis(Buffer.from(one)))
  expect(() => readAnalysis(Buffer.from(one.slice(0, 5000)))).toThrow(/cut short/)
  expect(() => readAnalysis(Buffer.from(one.replace('"version":1', '"version":2')))).toThrow(/later version/)
  expect(() => readAnalysis(Buffer.from(one.replace('"kind":"metaphor"', '"kind":"pun"')))).toThrow(
    /damaged at candidates/,
  )
})

it.skipIf(spawnSync('parallel', ['--version']).status !== 0)(
  'runs under GNU parallel as the manual says',
  () => {
    for (const name of ['a/it’s one.txt', 'b/it’s one.txt', 'two.txt']) file(`novels/${name}`, ISHMAEL)
    file('novels/blank.txt', '')
    const [command] = /^find novels .*$/m.exec(readFileSync('docs/command-line.md', 'utf8'))
    const run = () =>
      spawnSync('sh', ['-c', command.replace('twofold', `${process.execPath} ${CLI}`)], {
        cwd: folder,
        encoding: 'utf8',
      })
    expect(run().status).toBe(1)
    expect(filesIn('results/novels')).toEqual(['a/it’s one.txt.json', 'b/it’s one.txt.json', 'two.txt.json'])
    expect(run().stderr.match(/already done/g)).toHaveLength(3)
  },
)
