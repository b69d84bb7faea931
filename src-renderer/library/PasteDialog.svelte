<script lang="ts">
  import Dialog from '../parts/Dialog.svelte'
  import { engine } from '../processes.ts'
  import { shelf } from '../state/shelf.svelte.ts'

  let title = $state('')
  let text = $state('')

  // The text is read before the dialog closes, so that a refusal does not cost the scholar what was pasted.
  async function add(): Promise<void> {
    const name = title.trim() || 'Pasted text'
    const imported = await engine.readText(name, text)
    shelf.dialog = null
    await shelf.importAll([[name, async () => imported]])
  }
</script>

<Dialog title="Paste a text">
  <label class="field">Title <input bind:value={title} /></label>
  <label class="field">Text <textarea class="serif" bind:value={text}></textarea></label>
  <div><button class="primary" disabled={!text.trim()} onclick={add}>Add to library</button></div>
</Dialog>

<style>
  textarea {
    field-sizing: fixed;
    height: 45vh;
  }
</style>
