import { indexAt } from '../span.ts'

/** Converts offsets in one text between UTF-16 units, as the app counts, and code points, as exports do. */
export interface CodePoints {
  readonly fromUnits: (offset: number) => number
  readonly toUnits: (offset: number) => number
}

export function codePointsOf(text: string): CodePoints {
  const inUnits = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => ({ start: index }))
  const inPoints = inUnits.map(({ start }, pairsBefore) => ({ start: start - pairsBefore }))
  return {
    fromUnits: (offset) => offset - (indexAt(inUnits, offset - 1) + 1),
    toUnits: (offset) => offset + (indexAt(inPoints, offset - 1) + 1),
  }
}
