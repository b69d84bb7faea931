<!-- @component Where the highlights lie in the whole book. A click turns there. -->
<script lang="ts">
  import { chapterAt } from '../../src-core/books/book.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { preferences } from '../state/preferences.svelte.ts'

  const { desk }: { desk: Desk } = $props()

  const BINS = 240
  const HEIGHT = 10

  const { text, chapters } = $derived(desk.book)
  const place = $derived(preferences.places[desk.id] ?? 0)
  let pointed = $state(0)

  const paths = $derived.by(() => {
    const [all, accepted] = [new Float32Array(BINS), new Float32Array(BINS)]
    for (const { start, status } of desk.shown) {
      const bin = Math.floor((BINS * start) / text.length)
      if (status !== 'rejected') all[bin]++
      if (status === 'accepted') accepted[bin]++
    }
    const most = Math.max(1, ...all)
    const bars = (counts: Float32Array): string =>
      Array.from(counts, (count, bin) =>
        count > 0 ? `M${bin + 0.5} ${HEIGHT}v${-Math.max(1.2, (HEIGHT * count) / most)}` : '',
      ).join('')
    return { all: bars(all), accepted: bars(accepted) }
  })

  function offsetOf({ currentTarget, clientX }: MouseEvent & { currentTarget: HTMLElement }): number {
    const { left, width } = currentTarget.getBoundingClientRect()
    return Math.min(text.length - 1, Math.max(0, Math.floor((text.length * (clientX - left)) / width)))
  }
</script>

<button
  class="quiet"
  tabindex="-1"
  aria-label="Where the highlights lie in the book"
  title={chapterAt(chapters, pointed).title}
  onmousemove={(event) => (pointed = offsetOf(event))}
  onclick={(event) => desk.turnTo(offsetOf(event))}
>
  <svg viewBox="0 0 {BINS} {HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
    <path class="all" d={paths.all} />
    <path class="accepted" d={paths.accepted} />
    <path class="here" d="M{(BINS * place) / text.length} 0v{HEIGHT}" />
  </svg>
</button>

<style>
  button {
    display: block;
    margin: 0.3rem 1rem 0.4rem;
    padding: 0;
  }
  svg {
    display: block;
    width: 100%;
    height: 24px;
    overflow: visible;
    stroke-width: 0.7;
    border-bottom: 1px solid var(--edge);
  }
  .all {
    stroke: color-mix(in srgb, var(--pictured) 45%, transparent);
  }
  .accepted {
    stroke: var(--accepted);
  }
  .here {
    stroke: var(--meant);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
</style>
