/** How much a dictionary itself holds. `bytes` are those of its headwords, definitions and examples. */
export interface Size {
  readonly name: string
  readonly bytes: number
  readonly headwords: number
  readonly senses: number
}

const whole = (count: number): string => Math.round(count).toLocaleString('en')

const MEASURES: Record<string, (size: Size) => string> = {
  '': ({ name }) => name,
  Bytes: ({ bytes }) => (bytes < 1e6 ? whole(bytes) : `${(bytes / 1e6).toFixed(1)} MB`),
  Headwords: ({ headwords }) => whole(headwords),
  Senses: ({ senses }) => whole(senses),
  'Bytes a headword': ({ bytes, headwords }) => whole(bytes / headwords),
}

/** Lesk's comparison, with a column for each dictionary. The first row and column are headings. */
export function sizeRows(sizes: readonly Size[]): string[][] {
  return Object.entries(MEASURES).map(([heading, measure]) => [heading, ...sizes.map(measure)])
}
