<!-- @component Decides at once on every figure that has one of this one's pivots in the same sense. -->
<script lang="ts">
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import { inSameSense } from '../../src-core/work/filter.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { decideAll, undecided } from '../state/reviewing.ts'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const groups = $derived.by(() => {
    const open = undecided(desk.highlights)
    return annotation.pivots
      .map((pivot) => ({ pivot, alike: inSameSense(open, pivot) }))
      .filter(({ alike }) => alike.some(({ id }) => id !== annotation.id))
      .sort((a, b) => b.alike.length - a.alike.length)
      .slice(0, 2)
  })
</script>

{#each groups as { pivot, alike } (pivot.start)}
  <p class="row small">
    <span class="grow faint">
      Every <i class="serif">{pivot.lemma}</i> in this sense ({alike.length} undecided)
    </span>
    <button class="link" onclick={() => decideAll(desk, alike, 'accepted')}>Accept all</button>
    <button class="link" onclick={() => decideAll(desk, alike, 'rejected')}>Reject all</button>
  </p>
{/each}
