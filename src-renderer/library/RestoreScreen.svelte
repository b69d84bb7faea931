<script lang="ts">
  import { plural } from '../../src-core/plural.ts'
  import type { Library } from '../../src-core/work/library.ts'
  import { shelf } from '../state/shelf.svelte.ts'
  import { restore, startEmpty } from '../store/recovery.ts'

  const { library }: { library: Library } = $props()

  let busy = $state(false)

  async function choose(action: Promise<void>): Promise<void> {
    busy = true
    await action.then(() => shelf.start()).finally(() => (busy = false))
  }
</script>

<main class="stack">
  <h1>Your library can be restored</h1>
  <p>
    Twofold’s database is empty or cannot be read. The files that it keeps beside the database hold
    <b>{plural(library.books.length, 'book')}</b> and
    <b>{plural(library.annotations.length, 'annotation')}</b>.
  </p>
  <p class="faint">
    Restored books are analysed again. If you start empty, the files are set aside and not deleted.
  </p>
  <div class="row">
    <button class="primary" disabled={busy} onclick={() => choose(restore(library))}>
      Restore my library
    </button>
    <button disabled={busy} onclick={() => choose(startEmpty())}>Start empty</button>
  </div>
</main>

<style>
  main {
    max-width: 38rem;
    margin: 20vh auto 0;
    font-size: 1.1rem;
  }
</style>
