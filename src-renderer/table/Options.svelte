<script lang="ts">
  import {
    LESK_SWITCHES,
    PLAIN_OVERLAP,
    SHIPPED_LESK,
    type LeskSwitch,
  } from '../../src-core/evidence/lesk-options.ts'
  import { SETTLINGS, type SettlingName } from '../../src-core/settling/settle.ts'
  import MethodChoice from '../parts/MethodChoice.svelte'
  import { trial } from '../state/trial.svelte.ts'

  const WINDOWS = [2, 4, 6, 8, 10, 'sentence'] as const
  const SETTLING_NAMES: Record<SettlingName, string> = {
    none: 'None: each word once',
    'left to right': 'Left to right',
    'best guess first': 'Best guess first',
    search: 'The best of all readings',
  }
</script>

<div class="stack options">
  <MethodChoice settings={trial.settings} onchange={(change) => Object.assign(trial.settings, change)} />
  <label class="field">
    Settling
    <select bind:value={trial.settling}>
      {#each SETTLINGS as name (name)}<option value={name}>{SETTLING_NAMES[name]}</option>{/each}
    </select>
  </label>
  {#if trial.settings.method === 'lesk'}
    <label class="field">
      Window
      <select bind:value={trial.lesk.window}>
        {#each WINDOWS as window (window)}
          <option value={window}>
            {window === 'sentence' ? 'The sentence' : `${window} words each side`}
          </option>
        {/each}
      </select>
    </label>
    {#each Object.keys(LESK_SWITCHES) as LeskSwitch[] as name (name)}
      <label class="row">
        <input type="checkbox" bind:checked={trial.lesk[name]} />
        {LESK_SWITCHES[name]}
      </label>
    {/each}
    <div class="row">
      <button onclick={() => (trial.lesk = { ...SHIPPED_LESK })}>As shipped</button>
      <button onclick={() => (trial.lesk = { ...PLAIN_OVERLAP })}>Plain overlap</button>
    </div>
  {/if}
</div>

<style>
  .options {
    position: sticky;
    top: 0;
    gap: 0.55rem;
  }
</style>
