import type { Span } from '../span.ts'
import type { Annotation } from '../work/annotation.ts'

/** Every span that an annotation holds, its own first. */
export function spansOf(annotation: Annotation): Span[] {
  const { passage, pivots, dropped, topic, support } = annotation
  return [
    annotation,
    passage,
    ...pivots,
    ...dropped,
    ...(topic ? [topic] : []),
    ...support.pictured,
    ...support.meant,
  ]
}

/** The same annotation with every offset counted in another way. */
export function withOffsets(annotation: Annotation, convert: (offset: number) => number): Annotation {
  const converted = <Item extends Span>(item: Item): Item => ({
    ...item,
    start: convert(item.start),
    end: convert(item.end),
  })
  const { passage, pivots, dropped, topic, support } = annotation
  return {
    ...converted(annotation),
    passage: converted(passage),
    pivots: pivots.map(converted),
    dropped: dropped.map(converted),
    topic: topic && converted(topic),
    support: { pictured: support.pictured.map(converted), meant: support.meant.map(converted) },
  }
}
