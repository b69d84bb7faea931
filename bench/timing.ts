/** Figures by the name of what was measured. */
export type Figures = Record<string, string>

export async function secondsFor(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

export const inSeconds = (seconds: number): string => `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`
export const inMegabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`

/** The measure that a share of some rounds' measures stay within. */
export async function percentile(
  share: number,
  rounds: number,
  measure: (round: number) => Promise<number>,
): Promise<number> {
  const measures = []
  for (let round = 0; round < rounds; round++) measures.push(await measure(round))
  return measures.sort((a, b) => a - b)[Math.ceil(share * rounds) - 1]
}
