<script lang="ts">
  import Dialog from '../parts/Dialog.svelte'
  import { desktop } from '../processes.ts'
  import { preferences, TEXT_SIZES } from '../state/preferences.svelte.ts'
  import { exportLibrary, importLibrary } from '../state/transfers.ts'
</script>

<Dialog title="Settings">
  <label class="field">
    Your name, which new annotations are signed with <input bind:value={preferences.annotator} />
  </label>
  <label class="field">
    Theme
    <select bind:value={preferences.theme}>
      <option value="system">As the system has it</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  </label>
  <label class="field">
    Text size <input
      type="range"
      min={TEXT_SIZES.least}
      max={TEXT_SIZES.most}
      bind:value={preferences.textSize}
    />
  </label>
  <h3>Your library</h3>
  <p class="faint">
    Every change is also kept in ordinary files on this computer. To move to another, export the library.
  </p>
  <div class="row wrap">
    <button onclick={exportLibrary}>Export whole library…</button>
    <button onclick={importLibrary}>Import library…</button>
    <button onclick={() => desktop.showKept()}>Show the kept files</button>
  </div>
</Dialog>
