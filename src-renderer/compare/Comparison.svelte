<script lang="ts">
  import { untrack } from 'svelte'
  import { plural } from '../../src-core/plural.ts'
  import { agreementOf } from '../../src-core/work/agreement.ts'
  import { wordsPerChapter } from '../../src-core/work/counts.ts'
  import { decisionOf, type Annotation } from '../../src-core/work/annotation.ts'
  import type { Stored } from '../../src-core/work/library.ts'
  import Snippet from '../parts/Snippet.svelte'
  import type { Desk } from '../state/desk.svelte.ts'
  import { openAt } from '../state/gathering.ts'
  import { markMetaphor } from '../state/reviewing.ts'

  const { desk, colleague }: { desk: Desk; colleague: Stored<'colleagues'> } = $props()

  const words = $derived(wordsPerChapter(desk.book))
  const agreement = $derived(agreementOf(desk.book, desk.annotations, colleague.annotations, words))
  const { disagreements } = $derived(agreement)
  const unplaced = $derived(colleague.annotations.filter((each) => each.unplaced !== undefined).length)

  let step = $state(0)
  const index = $derived(Math.min(step, disagreements.length - 1))
  const disagreement = $derived(disagreements[index])
  const at = $derived(disagreement?.start)

  $effect(() => {
    if (at !== undefined)
      untrack(() =>
        disagreement.mine
          ? desk.select(disagreement.mine)
          : openAt(desk, disagreement.theirs?.pivots[0] ?? disagreement),
      )
  })
</script>

{#snippet verdict(name: string, annotation: Annotation | undefined)}
  <section class="stack" aria-label={name}>
    <h3>{name}: {annotation ? decisionOf(annotation) : 'not marked'}</h3>
    {#if annotation}
      <p><Snippet book={desk.book} span={annotation} /></p>
      {#if annotation.note}<p>{annotation.note}</p>{/if}
    {/if}
  </section>
{/snippet}

<div class="scroll">
  <div class="stack comparison">
    {#if agreement.kappa === null}
      <p class="empty">
        There is nothing to compare yet. You both need decisions in the same chapter, and at least one
        accepted figure.
      </p>
    {:else}
      <h2>Cohen’s kappa: {agreement.kappa.toFixed(2)}</h2>
      <p class="faint">
        Word by word, over the {plural(agreement.words, 'word')} of the {plural(
          agreement.chapters,
          'chapter',
        )} in which you have both made decisions. You both marked {agreement.both}, you alone {agreement.onlyMine},
        and {colleague.name} alone {agreement.onlyTheirs}.
      </p>
    {/if}
    {#if unplaced > 0}<p>
        {plural(unplaced, 'annotation')} of theirs had no certain place in your text, and are not counted.
      </p>{/if}

    {#if disagreement}
      {const { mine, theirs } = $derived(disagreement)}
      <div class="row">
        <b class="grow">Disagreement {index + 1} of {disagreements.length}</b>
        <button disabled={index === 0} onclick={() => (step = index - 1)}>Previous</button>
        <button disabled={index === disagreements.length - 1} onclick={() => (step = index + 1)}>Next</button>
      </div>
      {@render verdict('You', mine)}
      {@render verdict(colleague.name, theirs)}
      {#if theirs && !mine && !desk.selected?.pivots.length}
        <div><button onclick={() => markMetaphor(desk, theirs)}>Mark it as a metaphor too</button></div>
      {/if}
    {:else if agreement.kappa !== null}
      <p>You agree on every word.</p>
    {/if}
  </div>
</div>

<style>
  .comparison {
    max-width: 52rem;
    padding: 1.4rem 1.5rem;
    gap: 1rem;
  }
  section {
    gap: 0.4rem;
    padding: 0.8rem 1rem;
    background: var(--card);
    border: 1px solid var(--rule);
    border-radius: 6px;
  }
</style>
