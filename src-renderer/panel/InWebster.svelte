<!-- @component Webster's sense for one of a reading's, with its quotation. -->
<script lang="ts">
  import { engine } from '../processes.ts'
  import { answerTo } from '../state/answer.svelte.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { dictionaries } from '../state/dictionaries.svelte.ts'

  const { desk, sense }: { desk: Desk; sense: string } = $props()

  // These change less often than the objects that they are read from.
  const key = $derived(sense)
  const dictionary = $derived(desk.settings.dictionary)
  const found = answerTo(() => (dictionaries.hasWebster ? engine.inWebster({ dictionary }, key) : undefined))
  const isWebsters = $derived(key.startsWith('webster:'))
  let whole = $state(false)
</script>

{#if found.value && !found.waiting && (!isWebsters || found.value.quotation)}
  {const { exact, labels, definition, quotation } = $derived(found.value)}
  <button
    class={['link small', { whole }]}
    aria-expanded={whole}
    data-testid="webster"
    onclick={() => (whole = !whole)}
  >
    {#if !isWebsters}
      <span>
        <b>Webster{exact ? '' : ', nearest'}:</b>
        {labels.length > 0 ? `(${labels.join(', ')})` : ''}
        {definition}
      </span>
    {/if}
    {#if quotation}<i class="serif">{quotation}</i>{/if}
  </button>
{/if}

<style>
  button.link {
    padding-left: 0.5rem;
    color: var(--faint);
    border-left: 2px solid var(--rule);
    border-radius: 0;
  }
  button.link:hover:enabled {
    text-decoration: none;
    color: var(--ink);
  }
  span,
  i {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    overflow: hidden;
  }
  button:not(.whole) > * {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
