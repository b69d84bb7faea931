<script lang="ts">
  import { chapterAt } from '../../src-core/books/book.ts'
  import type { SvelteSet } from 'svelte/reactivity'
  import { overlaps, quote, type Span } from '../../src-core/span.ts'
  import { isFigure } from '../../src-core/work/annotation.ts'
  import { shortTitle } from '../../src-core/work/chapters.ts'
  import { around } from '../../src-core/work/wording.ts'
  import Pager from '../parts/Pager.svelte'
  import { highlightMarks } from '../read/marks.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { highlightFinder, openAt } from '../state/gathering.ts'

  const { desk, hits, left }: { desk: Desk; hits: readonly Span[]; left: SvelteSet<number> } = $props()

  const SIZE = 100
  const REACH = 90

  let page = $state(0)
  const { text, chapters } = $derived(desk.book)
  const highlightOn = $derived(highlightFinder(desk))
  const shown = $derived(hits.slice(page * SIZE, (page + 1) * SIZE))
  const allTicked = $derived(!hits.some(({ start }) => left.has(start)))

  function tick(spans: readonly Span[], on: boolean): void {
    for (const { start } of spans) left[on ? 'delete' : 'add'](start)
  }
</script>

{#key page}
  <div class="scroll">
    <label class="row small all">
      <input type="checkbox" checked={allTicked} onchange={() => tick(hits, !allTicked)} /> All
    </label>
    <ol aria-label="Concordance">
      {#each shown as hit (hit.start)}
        {const { start, end } = $derived(around(text, hit, { start: 0, end: text.length }, REACH))}
        {const highlight = $derived(highlightOn(hit))}
        {const mark = $derived(highlight && highlightMarks(highlight).at(-1))}
        {const chapter = $derived(chapterAt(chapters, hit.start).title)}
        <li class={['row', { current: desk.selected && overlaps(desk.selected, hit) }]}>
          <input
            type="checkbox"
            aria-label="Include this place in {chapter}"
            checked={!left.has(hit.start)}
            onchange={() => tick([hit], left.has(hit.start))}
          />
          <button
            class="quiet serif line"
            title={highlight && isFigure(highlight) ? highlight.details.kind : undefined}
            onclick={() => openAt(desk, hit)}
          >
            <span class="before"><span>{quote(text, { start, end: hit.start })}</span></span>
            <b class={mark?.look} data-sign={mark?.sign}>{quote(text, hit)}</b>
            <span class="after">{quote(text, { start: hit.end, end })}</span>
          </button>
          <button
            class="link small clip place"
            title={chapter}
            onclick={() => (openAt(desk, hit), desk.turnTo(hit.start, true))}
          >
            {shortTitle(chapter, 40)}
          </button>
        </li>
      {/each}
    </ol>
  </div>
{/key}
<Pager bind:page size={SIZE} count={hits.length} />

<style>
  li,
  .all {
    padding: 0 1rem;
  }
  .all {
    margin-top: 0.4rem;
  }
  li:hover,
  .current {
    background: var(--desk);
  }
  .line {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    padding: 0.25rem 0;
    white-space: pre;
    border: none;
  }
  .before {
    display: flex;
    justify-content: end;
    overflow: hidden;
    mask-image: linear-gradient(to right, transparent, #000 1.5rem);
  }
  .after {
    overflow: hidden;
    text-align: left;
    mask-image: linear-gradient(to left, transparent, #000 1.5rem);
  }
  .place {
    flex: none;
    width: clamp(6.5rem, 11vw, 16rem);
    white-space: nowrap;
  }
</style>
