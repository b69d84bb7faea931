<!-- @component Words that the dictionary relates to the query, and that the book has. -->
<script lang="ts">
  import { termsOf } from '../../src-core/work/concordance.ts'
  import { engine } from '../processes.ts'
  import type { Desk } from '../state/desk.svelte.ts'

  const { desk }: { desk: Desk } = $props()

  const MOST = 16
  /** The dictionary is asked once typing pauses. */
  const PAUSE_MILLISECONDS = 250

  let related = $state.raw<string[]>([])
  const terms = $derived(termsOf(desk.search.query))
  const offered = $derived(
    related.length > 0
      ? related.filter((word) => desk.findings.vocabulary.has(word) && !terms.includes(word)).slice(0, MOST)
      : [],
  )

  $effect(() => {
    const asked = terms
    const timer = setTimeout(async () => {
      const words = await engine.relatedWords(asked)
      if (asked === terms) related = words
    }, PAUSE_MILLISECONDS)
    return () => clearTimeout(timer)
  })
</script>

{#if offered.length > 0}
  <div class="row wrap small" role="group" aria-label="Related words">
    <span class="faint">Related:</span>
    {#each offered as word (word)}
      <button
        class="chip serif"
        aria-label="Add {word}"
        onclick={() => (desk.search.query = [...terms, word].join(', '))}
      >
        + {word}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 0.3rem;
  }
</style>
