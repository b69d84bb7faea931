<!-- @component A word's senses in one dictionary, each beside those of another that it maps to. -->
<script lang="ts">
  import { WORDNET } from '../../src-core/analysis/settings.ts'
  import { DEFAULT_MAPPING, MAPPING_METHODS, type MappingMethod } from '../../src-core/mapping/links.ts'
  import type { Defined } from '../../src-main/dictionary-requests.ts'
  import DictionarySelect from '../parts/DictionarySelect.svelte'
  import { engine } from '../processes.ts'
  import { answerTo } from '../state/answer.svelte.ts'
  import { dictionaries, titleOf } from '../state/dictionaries.svelte.ts'

  const METHOD_NAMES: Record<MappingMethod, string> = {
    encoder: 'Encoder (the best)',
    overlap: 'Overlap of definitions',
    network: 'Spreading activation',
  }

  const settings = $state({ from: dictionaries.all[1].name, to: WORDNET, method: DEFAULT_MAPPING })
  let word = $state('ash')
  const entry = answerTo(() => engine.mapEntry({ ...settings }, word))
</script>

{#snippet sense({ pos, labels, definition }: Defined)}
  <i class="faint">{[pos, ...labels].join(', ')}</i>
  {definition}
{/snippet}

<h3>Mapping senses</h3>
<div class="row choices">
  <label class="field grow">Word <input bind:value={word} /></label>
  <DictionarySelect label="From" bind:name={settings.from} />
  <DictionarySelect label="To" bind:name={settings.to} />
  <label class="field grow">
    By
    <select bind:value={settings.method}>
      {#each MAPPING_METHODS as method (method)}<option value={method}>{METHOD_NAMES[method]}</option>{/each}
    </select>
  </label>
  {#if dictionaries.mapped === null}
    <button onclick={() => dictionaries.saveMapping({ ...settings })}>Save the whole mapping…</button>
  {:else}
    <progress aria-label="Mapping" value={dictionaries.mapped}></progress>
    <button onclick={() => engine.stopMapping()}>Cancel</button>
  {/if}
</div>

{#if entry.failure}
  <p role="alert">{entry.failure}</p>
{:else if entry.value?.from.length === 0}
  <p class="faint">{titleOf(settings.from)} has no such headword.</p>
{:else if entry.value}
  {const { from, to, links } = $derived(entry.value)}
  <table aria-label="Links">
    <thead><tr><th>{titleOf(settings.from)}</th><th>{titleOf(settings.to)}</th></tr></thead>
    <tbody>
      {#each from as own (own.id)}
        <tr>
          <td>{@render sense(own)}</td>
          <td>
            {#each links.filter((link) => link.from === own.id) as { to: id, relation, score } (id)}
              <p>
                <b title="{Math.round(100 * score)}% likely to be exact">{relation === 'exact' ? 'the same as' : relation === 'related' ? 'related to' : `perhaps ${relation} than`}</b>
                {@render sense(to.filter((other) => other.id === id)[0])}
              </p>
            {:else}
              <span class="faint">No match</span>
            {/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .choices {
    align-items: end;
  }
  td {
    width: 50%;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  b {
    color: var(--meant);
  }
</style>
