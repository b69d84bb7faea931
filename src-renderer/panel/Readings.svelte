<script lang="ts">
  import { SIDES, type Side } from '../../src-core/analysis/results.ts'
  import { quote } from '../../src-core/span.ts'
  import { setterOf, type Annotation } from '../../src-core/work/annotation.ts'
  import { meaningsOf } from '../../src-core/work/wording.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import InWebster from './InWebster.svelte'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const DETAILS = {
    pictured: { meaning: 'basic', field: 'source' },
    meant: { meaning: 'contextual', field: 'target' },
  } as const
  const text = $derived(desk.book.text)
  const supportOf = (side: Side): string =>
    [...new Set(annotation.support[side].map((span) => quote(text, span)))].join(', ')
</script>

<div class="readings">
  {#each SIDES as side (side)}
    {const { meaning, field } = $derived(DETAILS[side])}
    <section class="stack {side}" aria-label="As {side}">
      <h3>As {side}</h3>
      {#if setterOf(annotation, meaning) === 'scholar'}
        <p class="own">{annotation.details[meaning]} <span class="faint small">(yours)</span></p>
      {:else}
        {#each meaningsOf(text, annotation, side) as { words, meaning, guess, pivots: [{ start, end, [side]: sense }] } (start)}
          <p>
            <button
              class="link serif"
              title="Choose another sense"
              onclick={() => (desk.word = { start, end, reading: side })}
            >
              {words}
            </button>
            {meaning}
            {#if guess}<span class="guess">a guess</span>{/if}
          </p>
          {#if sense}<InWebster {desk} {sense} />{/if}
        {/each}
      {/if}
      {#if supportOf(side)}<p class="faint small">Supported by <i class="serif">{supportOf(side)}</i></p>{/if}
      {#if annotation.details[field]}
        <p class="faint small">
          {side === 'pictured' ? 'Source' : 'Target'} field: <b>{annotation.details[field]}</b>
          {#if annotation.guesses.includes(field)}<span class="guess">a guess</span>{/if}
        </p>
      {/if}
    </section>
  {/each}
</div>

<style>
  .readings {
    display: grid;
    grid-template-columns: 4fr 3fr;
    gap: 0.5rem;
  }
  section {
    gap: 0.45rem;
    padding: 0.6rem 0.7rem;
    background: var(--card);
    border-top: 3px solid var(--side);
    border-radius: 0 0 6px 6px;
    overflow-wrap: break-word;
  }
  .pictured {
    --side: var(--pictured);
  }
  .meant {
    --side: var(--meant);
  }
  h3,
  button.link {
    color: var(--side);
  }
  button.link {
    font-weight: 650;
    margin-right: 0.2rem;
  }
  .own {
    white-space: pre-line;
  }
  .guess {
    padding: 0 0.35rem;
    font-size: 0.78rem;
    white-space: nowrap;
    color: var(--faint);
    border: 1px dashed var(--edge);
    border-radius: 1rem;
  }
</style>
