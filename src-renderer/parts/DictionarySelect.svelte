<script lang="ts">
  import { dictionaries, titleOf } from '../state/dictionaries.svelte.ts'

  let { label, name = $bindable() }: { label: string; name: string } = $props()

  /** A book may have come from a computer with a dictionary that this one lacks. */
  const names = $derived([...new Set([...dictionaries.all.map((each) => each.name), name])])
</script>

<label class="field grow">
  {label}
  <select bind:value={name}>
    {#each names as each (each)}<option value={each}>{titleOf(each)}</option>{/each}
  </select>
</label>
