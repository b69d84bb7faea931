<script lang="ts">
  import type { Snippet } from 'svelte'
  import { shelf } from '../state/shelf.svelte.ts'

  const { title, wide = false, children }: { title: string; wide?: boolean; children: Snippet } = $props()
</script>

<dialog
  class={{ wide }}
  aria-label={title}
  {@attach (dialog) => dialog.showModal()}
  onclose={() => (shelf.dialog = null)}
>
  <div class="stack">
    <h2>{title}</h2>
    {@render children()}
  </div>
  <button class="quiet close" aria-label="Close" onclick={() => (shelf.dialog = null)}>✕</button>
</dialog>

<style>
  dialog {
    width: min(40rem, 90vw);
    padding: 1.4rem 1.6rem;
    color: inherit;
    background: var(--paper);
    border: 1px solid var(--edge);
    border-radius: 10px;
  }
  .wide {
    width: 100%;
    max-width: min(84rem, 100vw - 2rem);
    height: 100%;
  }
  dialog::backdrop {
    background: #0006;
  }
  .stack {
    gap: 1rem;
  }
  .close {
    position: absolute;
    top: 0.9rem;
    right: 0.9rem;
  }
</style>
