<script lang="ts">
  import { untrack } from 'svelte'
  import { plural } from '../../src-core/plural.ts'
  import Pager from '../parts/Pager.svelte'
  import PassageRow from '../parts/PassageRow.svelte'
  import type { Desk } from '../state/desk.svelte.ts'
  import { decideAll, undecided } from '../state/reviewing.ts'
  import FilterBar from './FilterBar.svelte'
  import Unplaced from './Unplaced.svelte'

  const { desk }: { desk: Desk } = $props()

  const SIZE = 40

  let page = $state(0)
  const last = $derived(Math.max(0, Math.ceil(desk.queue.length / SIZE) - 1))
  const shown = $derived(desk.queue.slice(Math.min(page, last) * SIZE, (Math.min(page, last) + 1) * SIZE))
  const open = $derived(undecided(desk.queue).length)
  const looking = $derived(JSON.stringify([desk.selected?.start, desk.filter, desk.bestFirst]))

  // The list turns to the selected highlight when that or the filter changes, and otherwise stays where it was put.
  $effect(() => {
    if (looking)
      page = untrack(() =>
        Math.floor(Math.max(0, desk.selected ? desk.queue.indexOf(desk.selected) : 0) / SIZE),
      )
  })
</script>

<FilterBar {desk} />
<div class="row toolbar small">
  <span class="grow" data-testid="queue">
    {plural(desk.queue.length, 'passage')}, {open.toLocaleString('en')} undecided
  </span>
  {#if open > 0}
    <button class="link" onclick={() => decideAll(desk, desk.queue, 'accepted')}>Accept the undecided</button>
    <button class="link" onclick={() => decideAll(desk, desk.queue, 'rejected')}>Reject the undecided</button>
  {/if}
</div>
{#key page}
  <div class="scroll">
    {#if desk.unplaced.length > 0}<Unplaced {desk} />{/if}
    <ol aria-label="Queue">
      {#each shown as annotation (annotation.id)}<li><PassageRow {desk} {annotation} /></li>{/each}
    </ol>
    {#if shown.length === 0 && !desk.findings.loading}
      <p class="empty">
        {desk.highlights.length > 0
          ? 'No passage matches this filter.'
          : 'No candidates have been found so far. You can mark a metaphor yourself by selecting it on the page.'}
      </p>
    {/if}
  </div>
{/key}
<Pager bind:page size={SIZE} count={desk.queue.length} />

<style>
  li {
    border-bottom: 1px solid var(--rule);
  }
</style>
