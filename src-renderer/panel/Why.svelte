<!-- @component The working behind a highlight: shared definition words, each order's decisions, and every other reading. -->
<script lang="ts">
  import type { Inspection, SenseRow } from '../../src-core/analysis/inspect.ts'
  import { SIDES } from '../../src-core/analysis/results.ts'
  import { plural } from '../../src-core/plural.ts'
  import { ORDERS } from '../../src-core/settling/settle.ts'
  import { quote } from '../../src-core/span.ts'
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { inspection } from '../state/inspection.svelte.ts'
  import { showTable } from '../state/trial.svelte.ts'
  import Paths from '../table/Paths.svelte'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const inspected = inspection(
    () => desk,
    () => annotation.passage,
  )
  const words = $derived(
    new Map(inspected.passages?.flatMap((passage) => passage.words).map((word) => [word.start, word])),
  )

  const written = (start: number): string => quote(desk.book.text, words.get(start) ?? { start, end: start })
  const senseOf = (start: number, key: string | null): SenseRow | undefined =>
    words.get(start)?.senses.find((sense) => sense.key === key)
  const defined = (start: number, key: string | null): string =>
    senseOf(start, key)?.definition ?? 'no dictionary sense'

  const shared = $derived(
    SIDES.flatMap((side) =>
      annotation.pivots.flatMap((pivot) =>
        (senseOf(pivot.start, pivot[side])?.matches ?? [])
          .filter((match) =>
            [...annotation.pivots, ...annotation.support[side]].some(({ start }) => start === match.with),
          )
          .map((match) => ({
            side,
            pivot: pivot.start,
            ...match,
          })),
      ),
    ),
  )
  const changesMind = (steps: Inspection['steps'][(typeof ORDERS)[number]], index: number): boolean =>
    steps.findIndex(({ word }) => word === steps[index].word) < index
</script>

<div class="stack small">
  {#if !inspected.passages}<p class="faint">{inspected.failure || 'Settling…'}</p>{/if}
  {#if inspected.passages && annotation.pivots.length > 0}
    <h3>Words that definitions share</h3>
    <ul>
      {#each shared as { side, pivot, with: other, terms }, index (index)}
        <li>
          <b class="serif">{written(pivot)}</b> as {side}, with <b class="serif">{written(other)}</b>: {[
            ...new Set(terms),
          ].join(', ')}
        </li>
      {:else}
        <li class="faint">None. The pivots’ senses rest on their fit to the sentence alone.</li>
      {/each}
    </ul>
  {/if}

  {#each annotation.pivots as { start } (start)}
    {const paths = $derived(words.get(start)?.paths ?? [])}
    {#if paths.length > 0}
      <h3>Paths to “{written(start)}”</h3>
      <Paths {paths} />
    {/if}
  {/each}

  {#each inspected.passages ?? [] as passage (passage.start)}
    {#each ORDERS as order (order)}
      <h3>Settled {order}</h3>
      <ol class="steps serif">
        {#each passage.steps[order] as { word, sense }, index (index)}
          <li title={defined(word, sense)}>
            {written(word)}{changesMind(passage.steps[order], index) ? ' (changed)' : ''}
          </li>
        {/each}
      </ol>
    {/each}

    <h3>{plural(passage.readings, 'consistent reading')} under the ordinary fit</h3>
    {#if !passage.complete}<p>The search reached its limit here, so there may be more.</p>{/if}
    {#each passage.groups as group (group.words[0])}
      <ol class="stack">
        {#each group.readings as { senses, score, orders }, index (index)}
          <li class="reading">
            {#each group.words as word, place (word)}<p>
                <b class="serif">{written(word)}</b>
                {defined(word, senses[place])}
              </p>{/each}
            <p class="faint">
              {index === 0 ? 'The best' : `${Math.exp(-score).toFixed(1)} times less likely`}; found
              {orders.length > 0 ? orders.join(' and ') : 'by the search alone'}
            </p>
          </li>
        {/each}
      </ol>
    {/each}
  {/each}
  <p><button onclick={() => showTable(desk, annotation.passage)}>Open in Lesk’s table</button></p>
</div>

<style>
  .stack {
    gap: 0.4rem;
  }
  h3:not(:first-child) {
    margin-top: 0.4rem;
  }
  .steps li {
    display: inline;
  }
  .steps li + li::before {
    content: ' → ';
    color: var(--faint);
  }
  .reading {
    padding: 0.4rem 0.6rem;
    background: var(--card);
    border-radius: 5px;
  }
</style>
