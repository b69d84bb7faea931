/** A stretch of a book's text, in UTF-16 units, end excluded. */
export interface Span {
  readonly start: number
  readonly end: number
}

export function spanOf({ start, end }: Span): Span {
  return { start, end }
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end
}

/** The smallest span that holds every one of `spans`. */
export function hull(spans: readonly Span[]): Span {
  return {
    start: Math.min(...spans.map((span) => span.start)),
    end: Math.max(...spans.map((span) => span.end)),
  }
}

/** The words of a span as one would quote them, with a slash for each line break in verse. */
export function quote(text: string, span: Span): string {
  return text.slice(span.start, span.end).replaceAll('\n\n', ' ').replaceAll('\n', ' / ')
}

/** The index of the last of `items`, which are in order, that starts at or before `offset`; -1 if none does. */
export function indexAt(items: readonly { start: number }[], offset: number): number {
  let low = 0
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1
    if (items[middle].start <= offset) low = middle + 1
    else high = middle
  }
  return low - 1
}

/** Those of `items`, which are in order and apart, that overlap `span`. */
export function within<Item extends Span>(items: readonly Item[], span: Span): Item[] {
  return items
    .slice(Math.max(0, indexAt(items, span.start)), indexAt(items, span.end) + 1)
    .filter((item) => overlaps(item, span))
}

export function shifted<Item extends Span>(item: Item, by: number): Item {
  return { ...item, start: item.start + by, end: item.end + by }
}
