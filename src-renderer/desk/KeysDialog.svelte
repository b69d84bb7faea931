<script lang="ts">
  import Dialog from '../parts/Dialog.svelte'
  import { KEYS } from '../state/commands.ts'
</script>

<Dialog title="Keys">
  <dl>
    {#each KEYS as { key, does } (key)}
      <dt><kbd>{key === 'Escape' ? 'Esc' : key}</kbd></dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p class="faint">
    The same key takes a decision back. The menus list the keys that change the view, search and export.
  </p>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 1rem;
    margin: 0;
  }
  dd {
    margin: 0;
  }
</style>
