<script lang="ts">
  import { quote } from '../../src-core/span.ts'
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import { phraseOf } from '../../src-core/work/wording.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { adjacent, merge, split } from '../state/reviewing.ts'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const text = $derived(desk.book.text)
</script>

<div class="stack small">
  <p class="faint">Click a word to add or drop it as a pivot. Arrows and Enter do the same.</p>
  <div class="row wrap">
    {#each annotation.pivots.slice(1) as pivot, index (pivot.start)}
      <button onclick={() => split(desk, annotation, index + 1)}>Split before “{quote(text, pivot)}”</button>
    {/each}
    {#each annotation.pivots.length > 0 ? ([-1, 1] as const) : [] as by (by)}
      {const other = $derived(adjacent(desk, annotation, by))}
      {#if other}
        <button class="clip" onclick={() => merge(desk, annotation, other)}>
          Merge with {by > 0 ? 'next' : 'previous'}: “{phraseOf(text, other.pivots)}”
        </button>
      {/if}
    {/each}
    <button class="primary" onclick={() => (desk.repairing = false)}>Done</button>
  </div>
</div>

<style>
  button {
    max-width: 100%;
  }
</style>
