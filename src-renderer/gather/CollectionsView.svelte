<script lang="ts">
  import { put } from '../../src-core/work/library.ts'
  import NameBox from '../parts/NameBox.svelte'
  import type { Desk } from '../state/desk.svelte.ts'
  import { newCollection } from '../state/gathering.ts'
  import { work } from '../store/work.svelte.ts'
  import Collection from './Collection.svelte'
  import Extended from './Extended.svelte'

  const { desk }: { desk: Desk } = $props()

  const collection = $derived(desk.collections.find(({ id }) => id === desk.collection))

  function add(name: string): void {
    const made = desk.collections.find((each) => each.name === name) ?? newCollection(desk, name)
    void work.change('the new collection', [put('collections', made)])
    desk.collection = made.id
  }
</script>

<div class="row wrap toolbar" role="group" aria-label="Collections">
  {#each desk.collections as { id, name, members } (id)}
    <button class="chip" aria-pressed={id === collection?.id} onclick={() => (desk.collection = id)}>
      {name} ({members.length})
    </button>
  {/each}
  <button class="chip" aria-pressed={!collection} onclick={() => (desk.collection = '')}>
    Suggested extended metaphors
  </button>
  <NameBox label="New collection" onname={add} />
</div>
{#if collection}
  {#key collection.id}<Collection {desk} {collection} />{/key}
{:else}
  <Extended {desk} />
{/if}
