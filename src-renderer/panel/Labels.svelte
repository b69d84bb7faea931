<script lang="ts">
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import { relabelled } from '../../src-core/work/edits.ts'
  import Gather from '../gather/Gather.svelte'
  import type { Desk } from '../state/desk.svelte.ts'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const collections = $derived(desk.collections.filter(({ members }) => members.includes(annotation.id)))
</script>

{#if annotation.tags.length + collections.length > 0}
  <div class="row wrap small">
    {#each annotation.tags as tag (tag)}
      <button
        class="chip"
        aria-label="Remove the tag {tag}"
        onclick={() => desk.save('removing the tag', [relabelled(annotation, 'tag', tag, '')])}
      >
        #{tag} ✕
      </button>
    {/each}
    {#each collections as { id, name } (id)}
      <button class="chip" onclick={() => ((desk.collection = id), desk.show('collections'))}>
        in {name}
      </button>
    {/each}
  </div>
{/if}
<div class="row"><Gather {desk} annotations={() => [annotation]} /></div>
