/**
 * Works through whatever `next` gives, `lanes` items at a time, until it gives nothing. Asking at the last
 * moment lets the caller change the order, or stop, while the work runs. The first failure stops every lane.
 */
export async function inLanes<Item>(
  lanes: number,
  next: () => Item | undefined,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = []
  async function lane(): Promise<void> {
    while (failures.length === 0) {
      const item = next()
      if (item === undefined) return
      await work(item).catch((error: unknown) => failures.push(error))
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane))
  if (failures.length > 0) throw failures[0]
}
