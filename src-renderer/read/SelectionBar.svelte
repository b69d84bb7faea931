<!-- @component What can be done with the words that the scholar has selected on the page. -->
<script lang="ts">
  import { withCitation } from '../../src-core/exports/citation.ts'
  import type { Span } from '../../src-core/span.ts'
  import { splitAt } from '../../src-core/work/chapters.ts'
  import { focusOn } from '../state/commands.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { addNote, markMetaphor } from '../state/reviewing.ts'
  import { showTable } from '../state/trial.svelte.ts'
  import { copy } from '../state/transfers.ts'

  const { desk, span }: { desk: Desk; span: Span } = $props()

  const ACTIONS: Record<string, (span: Span) => unknown> = {
    'Mark as metaphor': (selected) => markMetaphor(desk, selected),
    'Add a note': (selected) => (addNote(desk, selected), focusOn('note')),
    'Copy with citation': (selected) => copy(withCitation(desk.book, selected)),
    'Lesk’s table': (selected) => showTable(desk, selected),
    'New division here': ({ start }) => desk.changeBook({ chapters: splitAt(desk.book, start) }),
  }

  function act(name: string): void {
    ACTIONS[name](span)
    getSelection()?.removeAllRanges()
  }
</script>

<div class="row" role="toolbar" aria-label="Selected words">
  {#each Object.keys(ACTIONS) as name, index (name)}
    <button
      class={{ primary: index === 0 }}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => act(name)}
    >
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    bottom: 1rem;
    left: 50%;
    translate: -50%;
    padding: 0.45rem;
    background: var(--card);
    border: 1px solid var(--edge);
    border-radius: 8px;
    box-shadow: 0 2px 12px #0003;
  }
</style>
