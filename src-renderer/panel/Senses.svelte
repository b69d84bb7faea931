<!-- @component A word's senses, ranked. A click pins one. -->
<script lang="ts">
  import { SIDES } from '../../src-core/analysis/results.ts'
  import { overlaps, quote } from '../../src-core/span.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { inspection } from '../state/inspection.svelte.ts'
  import { markMetaphor, pin } from '../state/reviewing.ts'

  const { desk, word }: { desk: Desk; word: NonNullable<Desk['word']> } = $props()

  const inspected = inspection(
    () => desk,
    () => word,
  )
  const written = $derived(quote(desk.book.text, word))
  const senses = $derived(
    inspected.passages?.flatMap(({ words }) => words).find((each) => overlaps(each, word))?.senses,
  )
  const pivot = $derived(desk.selected?.pivots.find((each) => overlaps(each, word)))
  const pinned = $derived(
    desk.pins.find(({ start, reading }) => start === word.start && reading === word.reading),
  )
  const held = $derived(
    word.reading === 'ordinary' ? senses?.find(({ chosen }) => chosen)?.key : pivot?.[word.reading],
  )

  /** A pivot takes its own senses alone, and is never meant in the sense that it is pictured in. */
  const offered = $derived(
    senses?.filter(
      ({ key, own }) =>
        word.reading === 'ordinary' || (own && (word.reading === 'pictured' || key !== pivot?.pictured)),
    ),
  )

  function search(): void {
    const lemma = senses?.find(({ chosen }) => chosen)?.lemma ?? written
    desk.search = { query: lemma, anyForm: true, sense: '' }
    desk.show('search')
  }
</script>

{#snippet option(key: string | null, definition: string, about: string)}
  {const isPinned = $derived(pinned?.sense === key)}
  <li>
    <button
      class={['sense', { held: held === key }]}
      aria-current={held === key}
      onclick={() => pin(desk, word, isPinned ? undefined : key)}
    >
      <span>{definition}</span>
      <span class="faint small">
        {about}{isPinned ? ' · pinned: click to free it' : held === key ? ' · chosen' : ''}
      </span>
    </button>
  </li>
{/snippet}

<div class="row">
  <h2 class="grow clip">{written}</h2>
  <button class="quiet" onclick={() => (desk.word = null)}>
    {desk.selected ? '‹ Back to the highlight' : 'Close'}
  </button>
</div>

{#if pivot}
  <div class="row" role="group" aria-label="Reading">
    {#each [...SIDES, 'ordinary'] as const as reading (reading)}
      <button aria-pressed={word.reading === reading} onclick={() => (desk.word = { ...word, reading })}>
        {reading === 'ordinary' ? 'Ordinary' : `As ${reading}`}
      </button>
    {/each}
  </div>
{:else}
  <div class="row">
    <button onclick={() => markMetaphor(desk, word)}>Mark as metaphor</button>
    <button onclick={search}>Find in the book</button>
  </div>
{/if}

{#if !inspected.passages}
  <p class="faint">{inspected.failure || 'Settling…'}</p>
{:else if offered?.length || word.reading === 'meant'}
  <p class="faint small">Best first. Click a sense to pin it, and the passage is settled again.</p>
  <ol aria-label="Senses">
    {#if word.reading === 'meant'}{@render option(
        null,
        'Carried over: no dictionary sense says what is meant',
        'from the picture',
      )}{/if}
    {#each offered ?? [] as { key, lemma, pos, definition, chance } (key)}
      {@render option(
        key,
        definition,
        `${lemma}, ${pos}${word.reading === 'ordinary' ? ` · ${Math.round(100 * chance)}%` : ''}`,
      )}
    {/each}
  </ol>
{:else}
  <p class="faint">The dictionary has no sense for this word here.</p>
{/if}

<style>
  .sense {
    display: grid;
    width: 100%;
    margin-bottom: 0.3rem;
    padding: 0.45rem 0.7rem;
    text-align: left;
    white-space: normal;
    border-color: var(--rule);
  }
  .held {
    box-shadow: inset 4px 0 var(--meant);
  }
</style>
