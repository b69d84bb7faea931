<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import { plural } from '../../src-core/plural.ts'
  import { findAnyForm, findAsWritten } from '../../src-core/work/concordance.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { annotationsAt } from '../state/gathering.ts'
  import Concordance from './Concordance.svelte'
  import Gather from './Gather.svelte'
  import RelatedWords from './RelatedWords.svelte'
  import SenseFilter from './SenseFilter.svelte'
  import WordLists from './WordLists.svelte'

  const { desk }: { desk: Desk } = $props()

  const { query, anyForm, sense } = $derived(desk.search)
  const text = $derived(desk.book.text)
  const found = $derived(
    anyForm
      ? findAnyForm(
          text,
          desk.findings.sections.map(({ words }) => words),
          query,
        )
      : findAsWritten(text, query),
  )
  const inSense = $derived(
    sense && found.some((hit) => hit.sense === sense) ? found.filter((hit) => hit.sense === sense) : found,
  )

  /** Where each hit starts that the scholar has unticked. */
  const left = new SvelteSet<number>()
  const ticked = $derived(inSense.filter(({ start }) => !left.has(start)))
</script>

<div class="stack toolbar">
  <div class="row">
    <input
      id="query"
      class="grow serif"
      type="search"
      aria-label="Search"
      placeholder="loom, weav*, white whale"
      bind:value={desk.search.query}
    />
    <label class="row small">
      <input type="checkbox" bind:checked={desk.search.anyForm} /> Any form of the word
    </label>
  </div>
  <WordLists {desk} />
  {#if query.trim()}<RelatedWords {desk} />{/if}
</div>

{#if found.length > 0}
  <div class="row wrap toolbar small">
    <span data-testid="hits">{plural(inSense.length, 'place')}</span>
    <SenseFilter {desk} hits={found} />
    <Gather {desk} several={ticked.length} annotations={() => annotationsAt(desk, ticked)} />
  </div>
  {#key `${query} ${sense}`}<Concordance {desk} hits={inSense} {left} />{/key}
{:else if query.trim()}
  <p class="empty">The book has no such word.</p>
{:else}
  <p class="empty">
    Search for words or phrases, with commas between them. <b>*</b> stands for any letters and <b>?</b> for one.
    You can then narrow the results to one sense, tag them, or add them to a collection.
  </p>
{/if}

<style>
  .stack {
    gap: 0.45rem;
  }
  #query {
    font-size: 1.15rem;
  }
</style>
