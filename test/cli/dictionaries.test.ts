import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { gcideBytes } from '../dictionary/gcide.ts'
import { scratch } from '../scratch.ts'
import { WHALING } from '../texts.ts'

const { folder, file, twofold } = scratch()
const whaling = file('whaling.csv', WHALING)
file('gcide.dict.dz', gcideBytes())
const json = (...values) => JSON.parse(twofold(...values, '--format', 'json').stdout)

it('analyses with an installed Webster, which it reads only once', () => {
  const { words, made, choice } = json(
    'analyze',
    file('cone.txt', 'The cone of a pine.'),
    '--dictionary',
    'webster',
  )
  expect(words.map(({ sense }) => sense).filter(Boolean)).toEqual([
    expect.stringMatching(/^webster:cone/),
    expect.stringMatching(/^webster:pine/),
  ])
  expect([made.dictionary, choice.dictionary]).toEqual([expect.stringMatching(/^Webster 1913/), 'webster'])
  expect(readdirSync(join(folder, 'cache/twofold/made'))).toEqual([expect.stringMatching(/^webster-/)])
})

it('names a glossary in its result, but not where it lies', () => {
  const { stdout } = twofold(
    'analyze',
    file('gam.txt', 'They held a gam.'),
    '--dictionary',
    whaling,
    '--format',
    'json',
  )
  expect(stdout).toContain('"sense":"whaling:g1"')
  expect(stdout).not.toContain(folder)
})

it('maps by ids, with no entry for a sense that has no match', () => {
  const links = json('map', whaling, 'wordnet')
  expect(links).toContainEqual({
    from: 'b2',
    to: 'blanket%1:06:00::',
    relation: 'exact',
    score: expect.any(Number),
  })
  expect(links.map(({ from }) => from)).not.toContain('t1')
})

it('shows people each sense of a word with its links', () => {
  expect(twofold('map', 'webster', 'wordnet', '--word', 'Mole').stdout).toMatch(
    /^mole\n[^]*exact +0\.\d\d +mole%1:05:00::/,
  )
})

it('compares the dictionaries’ sizes', () => {
  const { stdout } = twofold('dictionaries', whaling)
  expect(stdout).toMatch(/WordNet 3\.0 +Webster 1913 +whaling/)
  expect(stdout).toMatch(/^Senses +206,941 +\d+ +5$/m)
})

it('never writes over a dictionary', () => {
  for (const command of [
    ['map', whaling, 'wordnet'],
    ['explain', 'a gam', '--dictionary', whaling],
  ])
    expect(twofold(...command, '--out', whaling).stderr).toMatch(/would be overwritten/)
})
