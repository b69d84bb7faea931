<!-- @component Suggested extended metaphors, each of which can become a collection. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { plural } from '../../src-core/plural.ts'
  import { indexAt } from '../../src-core/span.ts'
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import Pager from '../parts/Pager.svelte'
  import PassageRow from '../parts/PassageRow.svelte'
  import { engine } from '../processes.ts'
  import { analyser } from '../state/analyser.svelte.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { collect } from '../state/gathering.ts'

  const { desk }: { desk: Desk } = $props()

  const SIZE = 30

  let runs = $state.raw<Annotation[][]>()
  let page = $state(0)
  const chapterOf = ({ start }: Annotation): number => indexAt(desk.book.chapters, start)
  const settled = $derived(!desk.findings.loading && !analyser.wanted.includes(desk.id))
  const byStart = $derived(
    new Map(desk.highlights.map((highlight) => [highlight.pivots[0]?.start, highlight])),
  )

  /** A figure as it now stands, since the scholar may have decided on it. */
  const current = (run: Annotation[]): Annotation[] => [
    ...new Set(run.map((figure) => byStart.get(figure.pivots[0].start) ?? figure)),
  ]
  const titleOf = (run: Annotation[]): string =>
    `${[...new Set(run.toSorted((a, b) => b.striking - a.striking).flatMap(({ pivots }) => pivots.map(({ lemma }) => lemma)))].slice(0, 4).join(', ')}`

  async function find(): Promise<void> {
    const figures = desk.highlights.filter(({ pivots, status }) => pivots.length > 0 && status !== 'rejected')
    const found = await engine.extendedMetaphors(
      desk.settings,
      figures.map((figure) => ({
        start: figure.start,
        chapter: chapterOf(figure),
        source: figure.details.source,
        striking: figure.striking,
        senses: figure.pivots.flatMap(({ pictured }) => pictured ?? []),
      })),
    )
    runs = found.map((run) => run.map((index) => figures[index]))
  }

  // They are sought when the view opens, and again when the analysis is all there.
  $effect(() => {
    if (settled || !untrack(() => runs)) void untrack(find)
  })
</script>

<div class="scroll">
  <p class="toolbar faint small">
    Nearby figures whose pictured senses are linked in the dictionary, the most striking first.
  </p>
  {#each runs?.slice(page * SIZE, (page + 1) * SIZE) ?? [] as run (run[0].start)}
    {const chapter = $derived(desk.book.chapters[chapterOf(run[0])].title)}
    <details>
      <summary class="toolbar">
        <b class="serif">{titleOf(run)}</b>
        <span class="faint small">{plural(run.length, 'figure')} in {chapter}</span>
      </summary>
      {#each current(run) as annotation (annotation.id)}<PassageRow {desk} {annotation} />{/each}
      <p class="toolbar">
        <button onclick={() => collect(desk, current(run), titleOf(run))}>Make a collection of these</button>
      </p>
    </details>
  {/each}
  {#if runs?.length === 0}<p class="empty">
      No run of linked figures was found. You can start a collection of your own above.
    </p>{/if}
</div>
<Pager bind:page size={SIZE} count={runs?.length ?? 0} />
