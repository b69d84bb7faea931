<!-- @component The annotations that have no certain place in this text. -->
<script lang="ts">
  import { plural } from '../../src-core/plural.ts'
  import { decisionOf } from '../../src-core/work/annotation.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { discard, placeAgain } from '../state/reviewing.ts'

  const { desk }: { desk: Desk } = $props()
</script>

<details class="toolbar">
  <summary><b>{plural(desk.unplaced.length, 'annotation')} could not be placed in this text</b></summary>
  <p class="faint small">
    To give one its place, open or mark the right passage, then come back and attach it.
  </p>
  <ul>
    {#each desk.unplaced as annotation (annotation.id)}
      <li class="stack">
        <p class="serif">{annotation.unplaced}</p>
        <p class="small"><b>{annotation.quote}</b> ({decisionOf(annotation)}) {annotation.note}</p>
        <div class="row small">
          <button
            disabled={!desk.selected}
            onclick={() => desk.selected && placeAgain(desk, annotation, desk.selected)}
          >
            Attach to the open highlight
          </button>
          <button onclick={() => discard(desk, annotation)}>Delete</button>
        </div>
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    background: var(--pictured-wash);
  }
  li {
    gap: 0.3rem;
    margin: 0.8rem 0;
  }
</style>
