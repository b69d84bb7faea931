import { overlaps, type Span } from '../span.ts'

/** A stretch of text that the same marks cover all through. */
export interface Run<Mark> extends Span {
  readonly marks: Mark[]
}

/** Cuts `span` wherever a mark starts or ends, so that marks may overlap and still be drawn. */
export function runsOf<Mark extends Span>(span: Span, marks: readonly Mark[]): Run<Mark>[] {
  const inside = marks.filter((mark) => overlaps(mark, span))
  const edges = inside
    .flatMap(({ start, end }) => [start, end])
    .filter((edge) => span.start < edge && edge < span.end)
  const cuts = [...new Set([span.start, ...edges, span.end])].sort((a, b) => a - b)
  const runs = cuts.slice(1).map((end, index): Run<Mark> => ({ start: cuts[index], end, marks: [] }))
  const runAt = new Map(cuts.map((cut, index) => [cut, index]))
  for (const mark of inside) {
    for (
      let index = runAt.get(mark.start) ?? 0;
      index < runs.length && runs[index].start < mark.end;
      index++
    ) {
      runs[index].marks.push(mark)
    }
  }
  return runs
}
