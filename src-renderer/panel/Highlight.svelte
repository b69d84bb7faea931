<script lang="ts">
  import { chapterAt } from '../../src-core/books/book.ts'
  import { citationOf, withCitation } from '../../src-core/exports/citation.ts'
  import { isFigure, type Annotation } from '../../src-core/work/annotation.ts'
  import { shortTitle } from '../../src-core/work/chapters.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { decide, DECISIONS, discard } from '../state/reviewing.ts'
  import { copy } from '../state/transfers.ts'
  import Alike from './Alike.svelte'
  import Details from './Details.svelte'
  import Labels from './Labels.svelte'
  import Passage from './Passage.svelte'
  import Readings from './Readings.svelte'
  import Repair from './Repair.svelte'
  import Why from './Why.svelte'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const { kind } = $derived(annotation.details)
  const chapter = $derived(chapterAt(desk.book.chapters, annotation.start).title)
  let whyOpen = $state(false)
  let detailsOpen = $state(false)
</script>

<div class="row">
  <h2>
    {kind === 'double' ? 'double meaning' : (kind ?? 'note')}{annotation.guesses.includes('kind') ? '?' : ''}
  </h2>
  {#if annotation.score > 0}
    <span class="faint small chance" title="The machine’s chance that this is a live figure">
      {Math.round(100 * annotation.score)}% likely
    </span>
  {/if}
  <span class="grow"></span>
  <button
    class="link small clip"
    title={citationOf(desk.book, annotation)}
    onclick={() => desk.turnTo(annotation.start, true)}
  >
    {shortTitle(chapter, 40)}
  </button>
  <button class="quiet" aria-label="Close the panel" onclick={() => desk.select(undefined)}>✕</button>
</div>

<Passage {desk} {annotation} />
{#if desk.repairing}<Repair {desk} {annotation} />{/if}
{#if annotation.pivots.length > 0}<Readings {desk} {annotation} />{/if}

<div class="decision stack">
  {#if isFigure(annotation)}
    <div class="row" role="group" aria-label="Decision">
      {#each DECISIONS as { status, verb, key } (status)}
        <button
          class="grow"
          aria-pressed={annotation.status === status}
          aria-keyshortcuts={key}
          onclick={() => decide(desk, status)}
        >
          {verb} <kbd aria-hidden="true">{key}</kbd>
        </button>
      {/each}
    </div>
  {/if}
  <textarea
    id="note"
    aria-label="Note"
    placeholder="Note (n)"
    value={annotation.note}
    oninput={({ currentTarget }) => desk.type('the note', { ...annotation, note: currentTarget.value })}
  ></textarea>
</div>
<Labels {desk} {annotation} />
<Alike {desk} {annotation} />

<details bind:open={whyOpen}>
  <summary id="why">Why it was read this way</summary>
  {#if whyOpen}<Why {desk} {annotation} />{/if}
</details>
<details bind:open={detailsOpen}>
  <summary>MIPVU fields and subject</summary>
  {#if detailsOpen}<Details {desk} {annotation} />{/if}
</details>

<div class="row wrap small">
  <button aria-pressed={desk.repairing} onclick={() => (desk.repairing = !desk.repairing)}>
    Change pivots
  </button>
  <button onclick={() => copy(withCitation(desk.book, annotation.passage))}>Copy with citation</button>
  {#if annotation.modified}<button onclick={() => discard(desk, annotation)}>Delete annotation</button>{/if}
</div>

<style>
  h2 {
    font-size: 1.25rem;
    white-space: nowrap;
  }
  h2::first-letter {
    text-transform: uppercase;
  }
  .chance,
  .link {
    white-space: nowrap;
  }
  /* However long the readings run, the decision stays within reach. */
  .decision {
    position: sticky;
    bottom: -2rem;
    margin: -0.5rem 0;
    padding: 0.5rem 0;
    gap: 0.5rem;
    background: var(--desk);
  }
  .decision button {
    flex: 1;
  }
  summary {
    font-weight: 600;
  }
  details[open] summary {
    margin-bottom: 0.6rem;
  }
</style>
