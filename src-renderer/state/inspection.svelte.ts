import { untrack } from 'svelte'
import type { Inspection } from '../../src-core/analysis/inspect.ts'
import { overlaps, type Span } from '../../src-core/span.ts'
import { run } from '../processes.ts'
import { answerTo } from './answer.svelte.ts'
import type { Desk } from './desk.svelte.ts'

/**
 * The engine's account of the passages around a span, kept up to date with the span and the pins. It is
 * undefined while the engine is first asked about a span. Call it as a component starts.
 */
export function inspection(
  desk: () => Desk,
  span: () => Span,
): { readonly passages: Inspection[] | undefined; readonly failure: string } {
  const start = $derived(span().start)
  const end = $derived(span().end)

  const answer = answerTo(async () => {
    const asked = { start, end }
    const { pins, settings } = desk()
    const excerpt = untrack(() => desk().excerpt(asked, [], pins))
    const passages = excerpt ? await run({ task: 'inspect', settings, excerpt }) : []
    return { start: asked.start, passages: passages.filter((each) => overlaps(each, asked)) }
  })

  return {
    get passages() {
      return answer.value?.start === start ? answer.value.passages : undefined
    },
    get failure() {
      return answer.failure
    },
  }
}
