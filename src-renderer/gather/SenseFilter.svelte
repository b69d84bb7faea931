<script lang="ts">
  import { sensesAmong, type Hit } from '../../src-core/work/concordance.ts'
  import type { Defined } from '../../src-main/dictionary-requests.ts'
  import { engine } from '../processes.ts'
  import type { Desk } from '../state/desk.svelte.ts'

  const { desk, hits }: { desk: Desk; hits: readonly Hit[] } = $props()

  /** A wildcard can find thousands of senses, and a longer menu is no use. */
  const MOST = 60

  const senses = $derived(sensesAmong(hits).slice(0, MOST))
  let definitions = $state.raw<Record<string, Defined | null>>({})

  $effect(() => {
    const keys = senses.map(([key]) => key)
    void engine
      .define(desk.settings, keys)
      .then((defined) => (definitions = Object.fromEntries(keys.map((key, index) => [key, defined[index]]))))
  })
</script>

<select
  aria-label="Sense"
  disabled={senses.length === 0}
  bind:value={
    () => (senses.some(([key]) => key === desk.search.sense) ? desk.search.sense : ''),
    (sense) => (desk.search.sense = sense)
  }
>
  <option value="">In any sense</option>
  {#each senses as [key, count] (key)}
    <option value={key}>
      {definitions[key]?.lemma} ({count}): {definitions[key]?.definition.slice(0, 80)}
    </option>
  {/each}
</select>

<style>
  select {
    flex: 1 1 8rem;
    width: 8rem;
    text-overflow: ellipsis;
  }
</style>
