<script lang="ts">
  import { plural } from '../../src-core/plural.ts'
  import { put, type Stored } from '../../src-core/work/library.ts'
  import Progress from '../parts/Progress.svelte'
  import { preferences } from '../state/preferences.svelte.ts'
  import { shelf } from '../state/shelf.svelte.ts'
  import { database } from '../store/database.ts'
  import { work } from '../store/work.svelte.ts'

  const { book }: { book: Stored<'books'> } = $props()

  let renaming = $state(false)
  let annotations = $state(0)
  const read = $derived(
    Math.round((100 * (preferences.places[book.id] ?? 0)) / (book.chapters.at(-1)?.end ?? 1)),
  )

  $effect(() => {
    if (work.state === 'saved')
      void database.annotations
        .where({ book: book.id })
        .count()
        .then((count) => (annotations = count))
  })

  function rename(title: string): void {
    if (renaming && title.trim() && title !== book.title)
      void work.change('the renaming', [put('books', { ...book, title: title.trim() })])
    renaming = false
  }
</script>

<li class="row">
  <div class="grow">
    {#if renaming}
      <input
        aria-label="Title"
        value={book.title}
        {@attach (input) => input.select()}
        onblur={({ currentTarget }) => rename(currentTarget.value)}
        onkeydown={({ key, currentTarget }) =>
          key === 'Enter' ? currentTarget.blur() : key === 'Escape' && (renaming = false)}
      />
    {:else}
      <button class="link serif title" onclick={() => shelf.open(book.id)}>{book.title}</button>
    {/if}
    <p class="faint small">
      {[book.author, `${read}% read`, plural(annotations, 'annotation')].filter(Boolean).join(' · ')}
    </p>
  </div>
  <Progress book={book.id} />
  <button class="quiet" aria-label="Rename {book.title}" onclick={() => (renaming = true)}>Rename</button>
  <button class="quiet" aria-label="Delete {book.title}" onclick={() => shelf.delete(book.id)}>Delete</button>
</li>

<style>
  li {
    padding: 0.8rem 0;
    border-top: 1px solid var(--rule);
  }
  .title {
    font-size: 1.3rem;
  }
  input {
    width: 100%;
  }
</style>
