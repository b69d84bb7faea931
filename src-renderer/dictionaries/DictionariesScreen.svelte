<script lang="ts">
  import { sizeRows } from '../../src-core/dictionary/size.ts'
  import { causeOf } from '../../src-core/refusal.ts'
  import Dialog from '../parts/Dialog.svelte'
  import { engine } from '../processes.ts'
  import { answerTo } from '../state/answer.svelte.ts'
  import { dictionaries, titleOf } from '../state/dictionaries.svelte.ts'
  import Mapping from './Mapping.svelte'

  void dictionaries.refresh()

  const sizes = answerTo(async () => {
    const measured = await Promise.allSettled(dictionaries.all.map(({ name }) => engine.sizeOf(name)))
    return {
      rows: sizeRows(measured.flatMap((each) => (each.status === 'fulfilled' ? each.value : []))),
      failures: measured.flatMap((each) => (each.status === 'rejected' ? causeOf(each.reason) : [])),
    }
  })
</script>

<Dialog title="Dictionaries" wide>
  {#if sizes.value}
    {const [headings, ...rows] = $derived(sizes.value.rows)}
    <table aria-label="Sizes">
      <thead>
        <tr><td></td>{#each headings.slice(1) as name (name)}<th class="number">{name}</th>{/each}</tr>
      </thead>
      <tbody>
        {#each rows as [heading, ...cells] (heading)}
          <tr><th>{heading}</th>{#each cells as cell, index (index)}<td class="number">{cell}</td>{/each}</tr>
        {/each}
      </tbody>
    </table>
    {#each sizes.value.failures as failure (failure)}<p role="alert">{failure}</p>{/each}
  {/if}
  {#if sizes.waiting}<p class="faint" role="status">Reading the dictionaries. Webster takes a few seconds the first time.</p>{/if}

  <div class="row wrap">
    <button onclick={() => dictionaries.add('Glossary', ['csv', 'tsv', 'txt'])}>Add a glossary…</button>
    {#if !dictionaries.hasWebster}<button onclick={() => dictionaries.add('GCIDE', ['dz'])}>Add Webster 1913…</button>{/if}
    {#each dictionaries.all.filter(({ added }) => added) as { name } (name)}
      <button class="quiet" onclick={() => dictionaries.remove(name)}>Remove {titleOf(name)}</button>
    {/each}
  </div>
  <p class="faint small">
    A glossary is a CSV or TSV file with the columns <code>headword</code>, <code>pos</code>, <code>id</code> and <code>definition</code>.
    {#if !dictionaries.hasWebster}
      Webster 1913 was not found on this computer. On Debian or Ubuntu, install the package <code>dict-gcide</code>. Elsewhere,
      download that package from packages.debian.org, unpack it, and add its file <code>gcide.dict.dz</code>.
    {/if}
  </p>

  {#if dictionaries.all.length > 1}{#key dictionaries.all.length}<Mapping />{/key}{/if}
</Dialog>

<style>
  table {
    justify-self: start;
  }
  .number {
    padding-left: 2rem;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
</style>
