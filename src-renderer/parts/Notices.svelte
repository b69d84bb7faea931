<script lang="ts">
  import { notices } from '../state/notices.svelte.ts'
  import { shelf } from '../state/shelf.svelte.ts'
  import { work } from '../store/work.svelte.ts'

  let stack: HTMLElement

  // Showing it again lifts it above any dialog that has opened since.
  $effect(() => {
    stack.hidePopover()
    if (notices.shown.length > 0 || work.failure) stack.showPopover()
  })
</script>

<div class="notices" popover="manual" bind:this={stack}>
  {#if work.failure}
    <div class="notice row failed" role="alert">
      <span class="grow">Your latest changes are not saved. {work.failure}</span>
      <button onclick={() => work.flush()}>Try again</button>
    </div>
  {/if}
  {#each notices.shown as notice (notice)}
    <div class={['notice row', { failed: notice.failed }]} role={notice.failed ? 'alert' : 'status'}>
      <span class="grow">{notice.text}</span>
      {#if notice.undoable}<button onclick={() => shelf.undo()}>Undo</button>{/if}
      <button class="quiet" aria-label="Dismiss" onclick={() => notices.dismiss(notice)}>✕</button>
    </div>
  {/each}
</div>

<style>
  .notices {
    inset: auto auto 3.2rem 1rem;
    max-width: min(36rem, 55vw);
    max-height: 70vh;
    border: none;
    background: none;
    color: inherit;
    padding: 0.8rem;
  }
  .notice {
    margin-top: 0.5rem;
    padding: 0.45rem 0.5rem 0.45rem 0.9rem;
    background: var(--card);
    border: 1px solid var(--edge);
    border-radius: 6px;
    box-shadow: 0 2px 10px #0003;
    overflow-wrap: anywhere;
  }
  .failed {
    border-left: 5px solid var(--failed);
  }
</style>
