<!-- @component The text of one leaf, with its highlights. -->
<script lang="ts">
  import { metaphorRelated } from '../../src-core/analysis/packed-words.ts'
  import type { Paragraph } from '../../src-core/books/book.ts'
  import { overlaps, within } from '../../src-core/span.ts'
  import { runsOf, type Run } from '../../src-core/work/runs.ts'
  import { EVERY_WORD } from '../../src-core/work/sensitivity.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { preferences } from '../state/preferences.svelte.ts'
  import type { Leaf } from './leaves.ts'
  import {
    highlightMarks,
    italicMarks,
    lookOf,
    readingMarks,
    relatedMarks,
    wordMarks,
    type Mark,
  } from './marks.ts'

  const { desk, leaf }: { desk: Desk; leaf: Leaf } = $props()

  const text = $derived(desk.book.text)
  const related = $derived(
    preferences.sensitivity === EVERY_WORD
      ? within(desk.findings.sections, leaf).flatMap(({ words }) => metaphorRelated(words))
      : [],
  )
  const marks = $derived([
    ...italicMarks(within(desk.book.italics, leaf)),
    ...relatedMarks(related),
    ...desk.shown.filter((highlight) => overlaps(highlight, leaf)).flatMap(highlightMarks),
    ...readingMarks(desk.selected),
    ...wordMarks(desk.word),
  ])

  const signOf = (run: Run<Mark>): string | undefined =>
    run.marks.find(({ sign, end }) => sign && end === run.end)?.sign
</script>

{#snippet words(paragraph: Paragraph)}
  {#each runsOf(paragraph, marks) as run (run.start)}<span
      class={lookOf(run.marks)}
      data-start={run.start}
      data-sign={signOf(run)}
    >
      {text.slice(run.start, run.end)}
    </span>{/each}
{/snippet}

<article class="serif" style:font-size="{preferences.textSize}px">
  {#each leaf.paragraphs as paragraph (paragraph.start)}
    {#if paragraph.kind === 'heading'}
      <h2>{@render words(paragraph)}</h2>
    {:else if paragraph.kind === 'apparatus'}
      <details class="faint">
        <summary>Title page or contents, not analysed</summary>
        <p class="verse">{@render words(paragraph)}</p>
      </details>
    {:else}
      <p class={paragraph.kind}>{@render words(paragraph)}</p>
    {/if}
  {/each}
</article>

<style>
  article {
    max-width: 36em;
    margin: 0 auto;
    padding: 1.6em 1.6em 1em;
    line-height: 1.62;
    overflow-wrap: break-word;
  }
  h2 {
    margin: 0.6em 0 1.2em;
    font-size: 1.3em;
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
    white-space: pre-line;
  }
  .prose + .prose {
    text-indent: 1.4em;
  }
  .verse {
    margin: 0.9em 0;
    padding-left: 3em;
    text-indent: -1.5em each-line;
    white-space: pre-line;
  }
  details {
    font-size: 0.75em;
    margin-bottom: 1.5em;
  }
</style>
