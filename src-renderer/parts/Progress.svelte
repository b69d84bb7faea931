<script lang="ts">
  import { analyser } from '../state/analyser.svelte.ts'

  const { book }: { book: string } = $props()

  const progress = $derived(analyser.progress[book])
  const share = $derived(progress ? progress.done / progress.sections : 0)
  const percent = $derived(`${Math.floor(100 * share)}%`)
</script>

{#if analyser.wanted.includes(book)}
  <span class="row small">
    <progress aria-label="Analysis" value={share}></progress>
    <span class="faint">{analyser.wanted[0] === book ? percent : 'Waiting'}</span>
    <button onclick={() => analyser.cancel(book)}>Cancel</button>
  </span>
{:else if analyser.cancelling.has(book)}
  <span class="faint small">Cancelling…</span>
{:else if share < 1}
  <span class="row small">
    <span class="faint clip">{percent} analysed</span>
    <button onclick={() => analyser.resume(book)}>Resume</button>
  </span>
{:else}
  <span class="faint small">Analysed</span>
{/if}

<style>
  progress {
    width: 5rem;
  }
</style>
