import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { evidenceOf } from '../../src-core/settling/evidence.ts'
import { findReadings } from '../../src-core/settling/search.ts'
import { ORDERS, settle } from '../../src-core/settling/settle.ts'

function evidenceFrom(fits, linkBetween) {
  const owners = fits.flatMap((own, word) => own.map(() => word))
  const links = new Int16Array(owners.length ** 2)
  owners.forEach((word, a) => {
    for (let b = 0; owners[b] < word; b++)
      links[a * owners.length + b] = links[b * owners.length + a] = linkBetween(b, a)
  })
  return evidenceOf(fits, links)
}

// Scores are few and coarse, so that ties are common.
const passages = fc
  .tuple(
    fc.array(fc.array(fc.constantFrom(0, -500, -1000), { minLength: 1, maxLength: 4 }), {
      minLength: 1,
      maxLength: 6,
      size: 'max',
    }),
    fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 500, 1000, 2000, -500), { minLength: 576, maxLength: 576 }),
  )
  .map(([fits, links]) => evidenceFrom(fits, (a, b) => links[24 * a + b]))

const product = (lists) =>
  lists.reduce((all, list) => all.flatMap((start) => list.map((item) => [...start, item])), [[]])

function isConsistent({ senses, fits, links }, reading) {
  return senses.every((own, word) => {
    const scores = own.map((sense) =>
      reading.reduce((sum, held) => sum + links[sense * fits.length + held], fits[sense]),
    )
    return own[scores.indexOf(Math.max(...scores))] === reading[word]
  })
}

const total = ({ fits, links }, reading) =>
  reading.reduce(
    (sum, a) => sum + fits[a] + reading.reduce((inner, b) => inner + links[a * fits.length + b] / 2, 0),
    0,
  )

function multipliedOut({ best, groups }) {
  return product(groups.map(({ readings }) => readings)).map((chosen) => {
    const senses = [...best]
    groups.forEach(({ words }, group) =>
      words.forEach((word, index) => (senses[word] = chosen[group].senses[index])),
    )
    return { senses, chosen }
  })
}

const check = (test) => fc.assert(fc.property(passages, test), { seed: 1986, numRuns: 400 })

describe('on any small passage', () => {
  it('the search finds just the readings that brute force finds', async () => {
    let several = 0
    await check((evidence) => {
      const expected = product(evidence.senses).filter((reading) => isConsistent(evidence, reading))
      const found = multipliedOut(findReadings(evidence)).map(({ senses }) => senses)
      expect(found.map(String).sort()).toEqual(expected.map(String).sort())
      several += Number(expected.length > 1)
    })
    expect(several).toBeGreaterThan(100)
  })

  it('each order ends on a consistent reading, which is marked with that order', async () => {
    await check((evidence) => {
      for (const order of ORDERS) {
        const { reading } = settle(evidence, order)
        const marked = multipliedOut(findReadings(evidence)).filter(({ chosen }) =>
          chosen.every(({ orders }) => orders.includes(order)),
        )
        expect(isConsistent(evidence, reading)).toBe(true)
        expect(marked.map(({ senses }) => senses)).toEqual([reading])
      }
    })
  })

  it('a reading’s score is how far it is behind the best', async () => {
    await check((evidence) => {
      const readings = findReadings(evidence)
      for (const { senses, chosen } of multipliedOut(readings)) {
        const behind = total(evidence, senses) - total(evidence, readings.best)
        expect(chosen.reduce((sum, { score }) => sum + score, 0)).toBe(behind)
        expect(behind).toBeLessThanOrEqual(0)
      }
    })
  })
})

it('a tie goes to the dictionary’s order', () => {
  expect(findReadings(evidenceFrom([[0, 0, 0]], () => 0))).toMatchObject({ best: [0], groups: [] })
})

it('best guess first starts from the surest word', () => {
  const evidence = evidenceFrom(
    [
      [0, -100],
      [0, -3000],
      [0, -900],
    ],
    () => 0,
  )
  expect(settle(evidence, 'best guess first').steps.map(({ word }) => word)).toEqual([1, 2, 0])
  expect(settle(evidence, 'left to right').steps.map(({ word }) => word)).toEqual([0, 1, 2])
})

it('words that are not linked are stored as groups, not as their product', () => {
  const pairs = evidenceFrom(Array(40).fill([0, 0]), (a, b) => (b === a + 2 && a >> 2 === b >> 2 ? 1000 : 0))
  expect(findReadings(pairs).groups.map(({ readings }) => readings.length)).toEqual(Array(20).fill(2))
})

it('a search that reaches its limit says so, and still has both orders’ readings', () => {
  const evidence = evidenceFrom(Array(3).fill([-100, -100, -100, 0]), (a, b) => (a % 4 === b % 4 ? 1000 : 0))
  const { complete, best } = findReadings(evidence, 1)
  expect(complete).toBe(false)
  expect(best).toEqual([3, 7, 11])
  expect(findReadings(evidence).complete).toBe(true)
})
