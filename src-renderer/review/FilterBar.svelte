<script lang="ts">
  import { KINDS } from '../../src-core/candidates/fields.ts'
  import { describeFilter, NO_FILTER, type Filter } from '../../src-core/work/filter.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { fieldNames } from '../state/gathering.ts'

  const { desk }: { desk: Desk } = $props()

  const STATUSES = ['undecided', 'accepted', 'rejected', 'unsure', 'note']
  const fields = $derived(fieldNames(desk))
</script>

{#snippet choice(name: keyof Filter, label: string, values: readonly string[], titles = values)}
  <select aria-label={label} class={{ set: desk.filter[name] }} bind:value={desk.filter[name]}>
    <option value="">{label}</option>
    {#each values as value, index (value)}<option {value}>{titles[index]}</option>{/each}
  </select>
{/snippet}

<div class="row wrap toolbar small" role="group" aria-label="Filter">
  <select aria-label="Order" bind:value={desk.bestFirst}>
    <option value={true}>Best first</option>
    <option value={false}>Book order</option>
  </select>
  {@render choice(
    'chapter',
    'Chapter',
    [...desk.book.chapters.keys()].map(String),
    desk.book.chapters.map(({ title }) => title),
  )}
  {@render choice('kind', 'Kind', KINDS)}
  {@render choice('status', 'Status', STATUSES)}
  {@render choice('tag', 'Tag', desk.tags)}
  {@render choice('source', 'Source field', fields)}
  {@render choice('target', 'Target field', fields)}
  <input
    aria-label="Word"
    placeholder="Word"
    class={{ set: desk.filter.word }}
    bind:value={desk.filter.word}
  />
  <input
    aria-label="Topic or subject"
    placeholder="Topic or subject"
    class={{ set: desk.filter.topic }}
    bind:value={desk.filter.topic}
  />
  {#if describeFilter(desk.book, desk.filter)}<button
      class="link"
      onclick={() => (desk.filter = { ...NO_FILTER })}
    >
      Clear
    </button>{/if}
</div>

<style>
  select,
  input {
    flex: 1 1 7rem;
    width: 7rem;
    max-width: 11rem;
    text-overflow: ellipsis;
  }
  .set {
    background: var(--meant-wash);
    border-color: var(--meant);
  }
</style>
