<!-- @component A highlight's passage with its two readings lit. Each word opens its senses, or in repair toggles a pivot. -->
<script lang="ts">
  import { overlaps, within, type Span } from '../../src-core/span.ts'
  import { tokensIn } from '../../src-core/words/tokens.ts'
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import { runsOf } from '../../src-core/work/runs.ts'
  import { italicMarks, lookOf, readingMarks, type Mark } from '../read/marks.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { togglePivot } from '../state/reviewing.ts'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const { text, italics } = $derived(desk.book)
  const words = $derived(tokensIn(text, annotation.passage).map((word): Mark => ({ ...word, look: 'word' })))
  const runs = $derived(
    runsOf(annotation.passage, [
      ...words,
      ...italicMarks(within(italics, annotation.passage)),
      ...readingMarks(annotation),
    ]),
  )
  const isPivot = (word: Span): boolean => annotation.pivots.some((pivot) => overlaps(pivot, word))

  function act({ start, end }: Span): void {
    if (desk.repairing) void togglePivot(desk, annotation, { start, end })
    else desk.word = { start, end, reading: isPivot({ start, end }) ? 'pictured' : 'ordinary' }
  }

  /** The passage is one stop for Tab, and the arrows go from word to word. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, word: Span): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key]
    const all = [...(event.currentTarget.parentElement?.querySelectorAll<HTMLElement>('.word') ?? [])]
    if (by) all[all.indexOf(event.currentTarget) + by]?.focus()
    else if (event.key === 'Enter' || event.key === ' ') act(word)
    else return
    event.preventDefault()
  }
</script>

<blockquote class="serif" class:repairing={desk.repairing}>
  {#each runs as run (run.start)}{@const word = run.marks.find(({ look }) => look === 'word')}{@const first =
      run.start === annotation.start}{#if word}<span
        id={first ? 'first-word' : undefined}
        class={lookOf(run.marks)}
        role="button"
        tabindex={first ? 0 : -1}
        aria-pressed={desk.repairing ? isPivot(word) : undefined}
        onclick={() => act(word)}
        onkeydown={(event) => onkeydown(event, word)}
      >
        {text.slice(run.start, run.end)}
      </span>{:else}{text.slice(run.start, run.end)}{/if}{/each}
</blockquote>

<style>
  blockquote {
    font-size: 1.1rem;
    line-height: 1.55;
    white-space: pre-line;
  }
  span {
    cursor: pointer;
  }
  span:hover,
  .repairing span:hover {
    text-decoration: underline;
  }
  .repairing {
    outline: 1.5px dashed var(--pictured);
    outline-offset: 0.35rem;
  }
</style>
