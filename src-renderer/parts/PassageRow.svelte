<!-- @component An annotation in a list. A click opens it in the panel. -->
<script lang="ts">
  import { chapterAt } from '../../src-core/books/book.ts'
  import { decisionOf, type Annotation } from '../../src-core/work/annotation.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { NOTE_SIGN, STATUS_SIGNS } from './signs.ts'
  import Snippet from './Snippet.svelte'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const current = $derived(desk.selected?.id === annotation.id)
  const { kind, subject } = $derived(annotation.details)
  const chapter = $derived(chapterAt(desk.book.chapters, annotation.start).title)
</script>

<button
  class="passage {annotation.status}"
  aria-current={current}
  disabled={annotation.unplaced !== undefined}
  onclick={() => desk.select(annotation)}
  {@attach (row) => void (current && row.scrollIntoView({ block: 'nearest' }))}
>
  <span class="sign" role="img" aria-label={decisionOf(annotation)}>
    {kind ? STATUS_SIGNS[annotation.status] : NOTE_SIGN}
  </span>
  <span class="stack">
    {#if annotation.unplaced === undefined}
      <Snippet book={desk.book} span={annotation} />
      <span class="faint small clip">
        {[chapter, kind, subject, ...annotation.tags.map((tag) => `#${tag}`)].filter(Boolean).join(' · ')}
      </span>
    {:else}
      <span class="serif">“{annotation.quote}” (unplaced)</span>
    {/if}
    {#if annotation.note}<span class="small clip">{annotation.note}</span>{/if}
  </span>
</button>

<style>
  .passage {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 52rem);
    width: 100%;
    flex: 1;
    padding: 0.65rem 1rem;
    text-align: left;
    white-space: normal;
    background: none;
    border: none;
    border-radius: 0;
    scroll-margin: 5rem;
  }
  .passage:hover {
    background: var(--desk);
  }
  .passage[aria-current='true'] {
    background: var(--desk);
    box-shadow: inset 4px 0 var(--meant);
  }
  .stack {
    gap: 0.15rem;
  }
  .sign {
    color: var(--faint);
    font-weight: 700;
  }
  .accepted .sign {
    color: var(--accepted);
  }
  .rejected .sign {
    color: var(--failed);
  }
</style>
