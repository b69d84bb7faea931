<script lang="ts">
  import { remove } from '../../src-core/work/library.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { loadColleague } from '../state/transfers.ts'
  import { work } from '../store/work.svelte.ts'
  import Comparison from './Comparison.svelte'

  const { desk }: { desk: Desk } = $props()

  let chosen = $state('')
  const colleagues = $derived(work.list('colleagues', desk.id))
  const colleague = $derived(colleagues.find(({ id }) => id === chosen) ?? colleagues[0])
</script>

<div class="row wrap toolbar">
  {#each colleagues as { id, name } (id)}
    <button class="chip" aria-pressed={id === colleague.id} onclick={() => (chosen = id)}>{name}</button>
  {/each}
  <button onclick={async () => (chosen = (await loadColleague(desk)) ?? chosen)}>
    Load a colleague’s annotations…
  </button>
  <span class="grow"></span>
  {#if colleague}<button
      class="link"
      onclick={() => work.change('the removal', [remove('colleagues', colleague)])}
    >
      Remove
    </button>{/if}
</div>
{#if colleague}
  {#key colleague.id}<Comparison {desk} {colleague} />{/key}
{:else}
  <p class="empty">
    Ask a colleague to export their annotations of this book as W3C Web Annotation, and load the file here.
    You will see how far you agree, and each place where you do not. Theirs are kept apart from yours.
  </p>
{/if}
