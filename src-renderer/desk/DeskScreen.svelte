<script lang="ts">
  import CompareView from '../compare/CompareView.svelte'
  import CollectionsView from '../gather/CollectionsView.svelte'
  import SearchView from '../gather/SearchView.svelte'
  import OverviewView from '../overview/OverviewView.svelte'
  import Panel from '../panel/Panel.svelte'
  import Progress from '../parts/Progress.svelte'
  import ReadView from '../read/ReadView.svelte'
  import ReviewView from '../review/ReviewView.svelte'
  import { focusOn } from '../state/commands.ts'
  import { VIEWS, type Desk, type View } from '../state/desk.svelte.ts'
  import { shelf } from '../state/shelf.svelte.ts'
  import { work } from '../store/work.svelte.ts'
  import BookDialog from './BookDialog.svelte'
  import ExportDialog from './ExportDialog.svelte'

  const { desk }: { desk: Desk } = $props()

  const SCREENS = {
    read: ReadView,
    review: ReviewView,
    search: SearchView,
    collections: CollectionsView,
    overview: OverviewView,
    compare: CompareView,
  }
  const Screen = $derived(SCREENS[desk.view])
  const nameOf = (view: View): string => view[0].toUpperCase() + view.slice(1)
</script>

<div class="desk">
  <header class="row toolbar">
    <button class="quiet" onclick={() => shelf.close()}>‹ Library</button>
    <h1 class="clip">
      <button class="quiet clip" title="About this book" onclick={() => (shelf.dialog = 'book')}>
        {desk.book.title}
      </button>
    </h1>
    <nav class="row" aria-label="Views">
      {#each VIEWS as view (view)}
        <button
          class="quiet"
          aria-current={desk.view === view && 'page'}
          onclick={() => {
            desk.show(view)
            if (view === 'search') focusOn('query')
          }}
        >
          {nameOf(view)}
        </button>
      {/each}
    </nav>
    <span class="grow"></span>
    <Progress book={desk.id} />
    <span class="faint small saved" data-testid="saved">
      {{ saved: 'Saved', saving: 'Saving…', failed: 'Not saved' }[work.state]}
    </span>
    <button onclick={() => (shelf.dialog = 'export')}>Export…</button>
  </header>
  <main><Screen {desk} /></main>
  {#if desk.view !== 'overview'}<Panel {desk} />{/if}
</div>

{#if shelf.dialog === 'export'}<ExportDialog {desk} />{/if}
{#if shelf.dialog === 'book'}<BookDialog {desk} />{/if}

<style>
  .desk {
    height: 100%;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  header {
    grid-column: 1 / -1;
    padding: 0.4rem 0.7rem 0.4rem 0.4rem;
    background: var(--desk);
  }
  h1 {
    font-size: 1.15rem;
    max-width: 20rem;
  }
  h1 button {
    display: block;
    max-width: 100%;
    outline-offset: -2px;
  }
  nav {
    gap: 0;
  }
  nav [aria-current='page'] {
    background: var(--paper);
    border-color: var(--rule);
    box-shadow: inset 0 -2px var(--meant);
  }
  .saved {
    flex: none;
    min-width: 3.6rem;
    text-align: center;
  }
  main {
    display: flex;
    flex-direction: column;
  }
</style>
