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
