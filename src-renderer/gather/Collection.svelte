<script lang="ts">
  import { put, remove, type Stored } from '../../src-core/work/library.ts'
  import Pager from '../parts/Pager.svelte'
  import PassageRow from '../parts/PassageRow.svelte'
  import type { Desk } from '../state/desk.svelte.ts'
  import { notices } from '../state/notices.svelte.ts'
  import { work } from '../store/work.svelte.ts'

  const { desk, collection }: { desk: Desk; collection: Stored<'collections'> } = $props()

  const SIZE = 100

  const members = $derived(desk.membersOf(collection.id))
  const ids = $derived(members.map(({ id }) => id))
  let page = $state(0)
  let dragged = -1

  function change(label: string, changed: Partial<Stored<'collections'>>, joinKey?: string): void {
    void work.change(label, [put('collections', { ...collection, ...changed })], joinKey)
  }

  function move(from: number, to: number): void {
    if (from >= 0 && from !== to)
      change('the reordering', { members: ids.toSpliced(from, 1).toSpliced(to, 0, ids[from]) })
  }

  function discard(): void {
    notices.tell(`“${collection.name}” was deleted. Its annotations are kept.`, true)
    void work.change('deleting the collection', [remove('collections', collection)])
  }
</script>

<div class="scroll">
  <div class="stack toolbar">
    <div class="row">
      <input
        class="grow serif name"
        aria-label="Name of the collection"
        value={collection.name}
        onchange={({ currentTarget }) =>
          change('the renaming', { name: currentTarget.value.trim() || collection.name })}
      />
      <button
        class="small"
        onclick={() =>
          change('the reordering', {
            members: members.toSorted((a, b) => a.start - b.start).map(({ id }) => id),
          })}
      >
        Put in book order
      </button>
      <button class="small" onclick={discard}>Delete collection</button>
    </div>
    <textarea
      aria-label="Memo"
      placeholder="Memo: what these passages have in common"
      value={collection.memo}
      oninput={({ currentTarget }) =>
        change('the memo', { memo: currentTarget.value }, `memo ${collection.id}`)}></textarea>
  </div>
  <ol aria-label="Passages">
    {#each members.slice(page * SIZE, (page + 1) * SIZE) as annotation, row (annotation.id)}
      {const index = $derived(page * SIZE + row)}
      <li
        class="row"
        draggable="true"
        ondragstart={() => (dragged = index)}
        ondragend={() => (dragged = -1)}
        ondragover={(event) => event.preventDefault()}
        ondrop={() => move(dragged, index)}
      >
        <PassageRow {desk} {annotation} />
        <button
          class="quiet"
          aria-label="Move up"
          disabled={index === 0}
          onclick={() => move(index, index - 1)}
        >
          ↑
        </button>
        <button
          class="quiet"
          aria-label="Move down"
          disabled={index === ids.length - 1}
          onclick={() => move(index, index + 1)}
        >
          ↓
        </button>
        <button
          class="quiet"
          aria-label="Take out of the collection"
          onclick={() => change('the removal', { members: ids.toSpliced(index, 1) })}
        >
          ✕
        </button>
      </li>
    {/each}
  </ol>
  {#if members.length === 0}
    <p class="empty">
      Add passages from a search, or press <kbd>c</kbd> on any highlight and give this collection’s name.
    </p>
  {/if}
</div>
<Pager bind:page size={SIZE} count={members.length} />

<style>
  .name {
    font-size: 1.25rem;
    background: none;
    border-color: transparent;
  }
  li {
    gap: 0;
    padding-right: 0.5rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
