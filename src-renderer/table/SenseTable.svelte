<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import { matchesInWords, type Inspection } from '../../src-core/analysis/inspect.ts'
  import { quote } from '../../src-core/span.ts'
  import Paths from './Paths.svelte'

  const { text, passages }: { text: string; passages: Inspection[] } = $props()

  /** A few words show all their senses, as in Lesk's paper, and a sentence only the best of each. */
  const FEW_WORDS = 4
  const BEST = 3

  const words = $derived(
    passages.flatMap((passage) => passage.words).filter(({ senses }) => senses.some(({ chosen }) => chosen)),
  )
  const opened = new SvelteSet<number>()
</script>

<table aria-label="Senses">
  <thead>
    <tr>
      <th>Word</th><th>Sense</th><th class="number">Count</th><th class="number">Chance</th><th>
        Definition and matches
      </th>
    </tr>
  </thead>
  {#each words as word (word.start)}
    {const shown = $derived(
      words.length <= FEW_WORDS || opened.has(word.start) ? word.senses : word.senses.slice(0, BEST),
    )}
    <tbody>
      {#each shown as { key, chosen, chance, definition, matches }, index (key)}
        {const { count, words: matching } = $derived(matchesInWords(matches))}
        <tr class={{ winner: chosen }}>
          <td class="serif word">{index === 0 ? quote(text, word) : ''}</td>
          <td class="small key">{key}{chosen ? ' ★' : ''}</td>
          <td class="number">{count}</td>
          <td class="number">{Math.round(100 * chance)}%</td>
          <td>
            {definition}
            {#if count > 0}<p class="small matches">{matching}</p>{/if}
            {#if chosen && word.senses.length > 1 && word.paths.length > 0}<Paths paths={word.paths} />{/if}
          </td>
        </tr>
      {/each}
      {#if shown.length < word.senses.length}
        <tr>
          <td></td>
          <td colspan="4">
            <button class="link small" onclick={() => opened.add(word.start)}>
              {word.senses.length - shown.length} more
            </button>
          </td>
        </tr>
      {/if}
    </tbody>
  {/each}
</table>

<style>
  tbody {
    color: var(--faint);
    border-top: 1px solid var(--rule);
  }
  .winner {
    background: var(--card);
    color: var(--ink);
  }
  th:first-child {
    padding-left: 0.5rem;
  }
  .word {
    padding-left: 0.5rem;
    font-size: 1.05rem;
    font-weight: 600;
    color: var(--ink);
  }
  .key {
    white-space: nowrap;
  }
  td:last-child {
    width: 100%;
  }
  .matches {
    color: var(--pictured);
  }
</style>
