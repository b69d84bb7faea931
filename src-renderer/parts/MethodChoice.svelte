<!-- @component Chooses the method and the dictionary of an analysis. -->
<script lang="ts">
  import { METHODS, WORDNET, type BookSettings, type MethodName } from '../../src-core/analysis/settings.ts'
  import DictionarySelect from './DictionarySelect.svelte'

  const {
    settings,
    onchange,
  }: { settings: BookSettings; onchange: (change: Partial<BookSettings>) => void } = $props()

  const METHOD_NAMES: Record<MethodName, string> = {
    context: 'Context: a trained model',
    lesk: 'Lesk: overlap of definitions',
    network: 'Network: spreading activation',
  }
</script>

<div class="row wrap">
  <label class="field grow">
    Method
    <select bind:value={() => settings.method, (method) => onchange({ method })}>
      {#each METHODS as method (method)}<option value={method}>{METHOD_NAMES[method]}</option>{/each}
    </select>
  </label>
  <DictionarySelect
    label="Dictionary"
    bind:name={() => settings.dictionary, (dictionary) => onchange({ dictionary })}
  />
</div>
{#if settings.dictionary !== WORDNET}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => settings.withWordNet, (withWordNet) => onchange({ withWordNet })}
    />
    Add WordNet’s senses
  </label>
{/if}

<style>
  div > :global(*) {
    min-width: 13rem;
  }
</style>
