<script lang="ts">
  import type { Desk } from '../state/desk.svelte.ts'
  import Guide from './Guide.svelte'
  import Highlight from './Highlight.svelte'
  import Senses from './Senses.svelte'

  const { desk }: { desk: Desk } = $props()

  const showing = $derived(`${desk.selected?.start} ${desk.word?.start}`)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<aside
  class="stack"
  aria-label="Details"
  tabindex="0"
  {@attach (panel) => void (showing && panel.scrollTo(0, 0))}
>
  {#if desk.word}
    <Senses {desk} word={desk.word} />
  {:else if desk.selected}
    <Highlight {desk} annotation={desk.selected} />
  {:else}
    <Guide />
  {/if}
</aside>

<style>
  aside {
    width: clamp(27rem, 33vw, 40rem);
    padding: 0.9rem 1.1rem 2rem;
    gap: 0.85rem;
    overflow-y: auto;
    background: var(--desk);
    border-left: 1px solid var(--rule);
    outline-offset: -2px;
  }
</style>
