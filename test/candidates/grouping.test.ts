import { expect, it } from 'vitest'
import { groupPivots } from '../../src-core/candidates/grouping.ts'

const sameParity = (a, b) => (a % 2 === b % 2 ? 2 : -2)

it('gathers pivots by affinity, however they interleave', () => {
  expect(groupPivots([1, 2, 5, 30, 41], () => false, sameParity)).toEqual([
    [1, 5, 41],
    [2, 30],
  ])
})

it('never splits a compound', () => {
  expect(
    groupPivots(
      [1, 2, 9],
      (a, b) => b === a + 1,
      () => -5,
    ),
  ).toEqual([[1, 2], [9]])
})
