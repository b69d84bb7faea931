<!-- @component A highlight's passage with its two readings lit. Each word opens its senses, or in repair toggles a pivot. -->
<script lang="ts">
  import { hull, overlaps, within, type Span } from '../../src-core/span.ts'
  import { tokensIn } from '../../src-core/words/tokens.ts'
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import { runsOf } from '../../src-core/work/runs.ts'
  import { around } from '../../src-core/work/wording.ts'
  import { italicMarks, lookOf, readingMarks, type Mark } from '../read/marks.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { togglePivot } from '../state/reviewing.ts'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  /** Characters shown on each side of the lit words, so that a long sentence leaves room for its readings. */
  const REACH = 90

  const { text, italics } = $derived(desk.book)
  const { passage } = $derived(annotation)
  const lit = $derived(readingMarks(annotation))
  /** The start of the passage that the scholar has asked to see whole. */
  let expanded = $state(-1)
  const shown = $derived(
    desk.repairing || expanded === passage.start ? passage : around(text, hull(lit), passage, REACH),
  )
  const words = $derived(tokensIn(text, shown).map((word): Mark => ({ ...word, look: 'word' })))
  const runs = $derived(runsOf(shown, [...words, ...italicMarks(within(italics, shown)), ...lit]))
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

{#snippet more()}
  <button class="link" aria-label="Show the whole passage" onclick={() => (expanded = passage.start)}>
    …
  </button>
{/snippet}

<blockquote class={['serif', { repairing: desk.repairing }]}>
  {#if shown.start > passage.start}{@render more()}{/if}{#each runs as run (run.start)}{const word = $derived(
      run.marks.find(({ look }) => look === 'word'),
    )}{const first = $derived(run.start === annotation.start)}{#if word}<span
        id={first ? 'first-word' : undefined}
        class={lookOf(run.marks)}
        role="button"
        tabindex={first ? 0 : -1}
        aria-pressed={desk.repairing ? isPivot(word) : undefined}
        onclick={() => act(word)}
        onkeydown={(event) => onkeydown(event, word)}
      >
        {text.slice(run.start, run.end)}
      </span>{:else}{text.slice(
        run.start,
        run.end,
      )}{/if}{/each}{#if shown.end < passage.end}{@render more()}{/if}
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
