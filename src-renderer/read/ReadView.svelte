<script lang="ts">
  import { untrack } from 'svelte'
  import { isAnalysed } from '../../src-core/books/book.ts'
  import { hull, indexAt, overlaps, within, type Span } from '../../src-core/span.ts'
  import { tokensIn } from '../../src-core/words/tokens.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { preferences } from '../state/preferences.svelte.ts'
  import { leavesOf } from './leaves.ts'
  import { firstInView, offsetAtPoint, runAt, selectedSpan } from './offsets.ts'
  import Page from './Page.svelte'
  import ReadBar from './ReadBar.svelte'
  import SelectionBar from './SelectionBar.svelte'
  import Strip from './Strip.svelte'

  const { desk }: { desk: Desk } = $props()

  const leaves = $derived(leavesOf(desk.book))
  const index = $derived(Math.max(0, indexAt(leaves, desk.destination.offset)))
  const leaf = $derived(leaves[index])

  let page: HTMLElement
  let selection = $state.raw<Span>()

  $effect(() => {
    const { offset, centred } = desk.destination
    untrack(() => {
      const run = runAt(page, offset)
      const { top, bottom } = page.getBoundingClientRect()
      const at = run?.getBoundingClientRect()
      const inView = at && at.top > top + 40 && at.bottom < bottom - 80
      if (!centred && offset <= leaf.start) page.scrollTo(0, 0)
      else if (!(centred && inView)) run?.scrollIntoView({ block: centred ? 'center' : 'start' })
      preferences.places[desk.id] = centred ? (firstInView(page) ?? offset) : offset
      if (!centred) page.focus()
    })
  })

  const wordsIn = (span: Span): Span[] =>
    within(leaf.paragraphs, span).flatMap((paragraph) => within(tokensIn(desk.book.text, paragraph), span))

  /** A selection is widened to whole words. */
  function followSelection(): void {
    const span = selectedSpan(page)
    const words = span ? wordsIn(span) : []
    selection = words.length > 0 ? hull([words[0], words[words.length - 1]]) : undefined
  }

  /** Opens the highlight under the pointer, the next of them if several overlap, or else the word's senses. */
  function open({ clientX, clientY }: MouseEvent): void {
    // `selectionchange` may come after the click.
    followSelection()
    const offset = selection ? undefined : offsetAtPoint(clientX, clientY)
    const [word] = offset === undefined ? [] : wordsIn({ start: offset - 1, end: offset + 1 })
    if (!word) return
    const here = desk.shown.filter((each) =>
      (each.pivots.length > 0 ? each.pivots : [each]).some((span) => overlaps(span, word)),
    )
    const next = here[here.findIndex(({ id }) => id === desk.selected?.id) + 1] ?? here[0]
    desk.select(next)
    if (!next && within(leaf.paragraphs, word).some(isAnalysed)) desk.word = { ...word, reading: 'ordinary' }
  }
</script>

<svelte:document onselectionchange={followSelection} />

<ReadBar {desk} chapter={leaf.chapter} />
<div class="frame">
  <!-- The keyboard reaches the highlights with j and k, and their words through the panel. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events -->
  <section
    class="scroll"
    aria-label="Page"
    tabindex="0"
    bind:this={page}
    onclick={open}
    onscrollend={() =>
      (preferences.places[desk.id] = page.scrollTop === 0 ? leaf.start : (firstInView(page) ?? leaf.start))}
  >
    {#key leaf.start}<Page {desk} {leaf} />{/key}
    <div class="row turn">
      {#each [-1, 1] as by (by)}
        {const other = $derived(leaves[index + by])}
        {#if other}
          {const title = $derived(
            other.chapter === leaf.chapter
              ? by > 0
                ? 'Read on'
                : 'Earlier'
              : desk.book.chapters[other.chapter].title,
          )}
          <button class="quiet clip" onclick={(event) => (event.stopPropagation(), desk.turnTo(other.start))}>
            {by > 0 ? `${title} ›` : `‹ ${title}`}
          </button>
        {:else}
          <span></span>
        {/if}
      {/each}
    </div>
  </section>
  {#if selection}<SelectionBar {desk} span={selection} />{/if}
</div>
<Strip {desk} />

<style>
  .frame {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    border-bottom: 1px solid var(--rule);
  }
  section {
    outline: none;
  }
  .turn {
    max-width: 48rem;
    margin: 1rem auto 3rem;
    padding: 0 1.5rem;
    justify-content: space-between;
    color: var(--meant);
  }
  .turn button {
    max-width: 48%;
  }
</style>
