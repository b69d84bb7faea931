<!-- @component Saved searches, which every book shares. -->
<script lang="ts">
  import { EVERY_BOOK, put, remove } from '../../src-core/work/library.ts'
  import NameBox from '../parts/NameBox.svelte'
  import type { Desk } from '../state/desk.svelte.ts'
  import { work } from '../store/work.svelte.ts'

  const { desk }: { desk: Desk } = $props()

  const lists = $derived(work.list('wordLists'))
  const current = $derived(lists.find(({ words }) => words === desk.search.query))
  const save = (id: string): unknown =>
    work.change('saving the list', [put('wordLists', { book: EVERY_BOOK, id, words: desk.search.query })])
</script>

{#if lists.length > 0 || desk.search.query.trim()}
  <div class="row wrap small" role="group" aria-label="Saved lists">
    {#each lists as list (list.id)}
      <button
        class="chip"
        aria-pressed={list === current}
        title={list.words}
        onclick={() => (desk.search.query = list.words)}
      >
        {list.id}
      </button>
    {/each}
    {#if current}
      <button class="link" onclick={() => work.change('deleting the list', [remove('wordLists', current)])}>
        Delete this list
      </button>
    {:else if desk.search.query.trim()}
      <NameBox label="Save as a list" names={lists.map(({ id }) => id)} onname={save} />
    {/if}
  </div>
{/if}
