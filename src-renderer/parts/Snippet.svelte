<!-- @component A few words on either side of a span, with its pivots, or else the span itself, picked out. -->
<script lang="ts">
  import type { Book } from '../../src-core/books/book.ts'
  import { quote, type Span } from '../../src-core/span.ts'
  import { runsOf } from '../../src-core/work/runs.ts'
  import { around } from '../../src-core/work/wording.ts'

  const { book, span }: { book: Book; span: Span & { passage: Span; pivots: readonly Span[] } } = $props()

  const shown = $derived(around(book.text, span, span.passage, 110))
  const runs = $derived(runsOf(shown, span.pivots.length > 0 ? span.pivots : [span]))
</script>

<span class="serif">
  {#if shown.start > span.passage.start}…{/if}{#each runs as run (run.start)}<span
      class={{ picked: run.marks.length > 0 }}
    >
      {quote(book.text, run)}
    </span>{/each}{#if shown.end < span.passage.end}…{/if}
</span>

<style>
  .serif {
    font-size: 1.07rem;
  }
  .picked {
    font-weight: 650;
    color: var(--pictured);
  }
</style>
