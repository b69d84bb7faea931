<script lang="ts">
  import { engine } from '../processes.ts'
  import { shelf } from '../state/shelf.svelte.ts'
  import BookRow from './BookRow.svelte'
</script>

<main>
  <div class="stack">
    <header>
      <h1>Twofold</h1>
      <p class="serif faint">
        Passages that can be read two ways: <i class="pictured">as pictured</i>, and
        <i class="meant">as meant</i>.
      </p>
    </header>

    <div class="row wrap">
      <button
        class={{ primary: shelf.books.length === 0 }}
        onclick={() => shelf.importAll([['Moby Dick', () => engine.readSample()]])}
      >
        Read Moby Dick
      </button>
      <button onclick={() => shelf.chooseBooks()}>Import books…</button>
      <button onclick={() => (shelf.dialog = 'paste')}>Paste a text…</button>
      <span class="grow"></span>
      <button class="quiet" onclick={() => (shelf.dialog = 'table')}>Lesk’s table</button>
      <button class="quiet" onclick={() => (shelf.dialog = 'dictionaries')}>Dictionaries</button>
      <button class="quiet" onclick={() => (shelf.dialog = 'settings')}>Settings</button>
    </div>
    <p class="faint" role="status">
      {#if shelf.importing}
        Reading {shelf.importing}…
      {:else}
        Or drop files here: plain text, Markdown, HTML, EPUB, DOCX, TEI or PDF. Nothing leaves this computer.
      {/if}
    </p>

    {#if shelf.books.length > 0}
      <section>
        <h2>Your library</h2>
        <ul>
          {#each shelf.books as book (book.id)}<BookRow {book} />{/each}
        </ul>
      </section>
    {/if}
  </div>
</main>

<style>
  main {
    height: 100%;
    overflow-y: auto;
  }
  .stack {
    max-width: 52rem;
    margin: 0 auto;
    padding: 11vh 2rem 3rem;
    gap: 1rem;
  }
  h1 {
    font-size: 3.4rem;
    line-height: 1.2;
  }
  header p {
    font-size: 1.3rem;
    margin-bottom: 1rem;
  }
  .pictured {
    color: var(--pictured);
  }
  .meant {
    color: var(--meant);
  }
  .row button:not(.quiet) {
    padding: 0.55rem 1.1rem;
  }
  h2 {
    margin: 1.6rem 0 0.5rem;
  }
</style>
