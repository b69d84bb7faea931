<script lang="ts">
  import { plural } from '../../src-core/plural.ts'
  import { isFigure } from '../../src-core/work/annotation.ts'
  import { counted } from '../../src-core/work/counts.ts'
  import type { Filter } from '../../src-core/work/filter.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import DensityPlot from './DensityPlot.svelte'
  import FieldsPlot from './FieldsPlot.svelte'
  import LabelList from './LabelList.svelte'

  const { desk }: { desk: Desk } = $props()

  let confirmed = $state(false)
  const figures = $derived(
    counted(
      desk.book,
      desk.highlights.filter((each) => isFigure(each) && each.status === (confirmed ? 'accepted' : 'open')),
    ),
  )
  const counting = $derived(
    confirmed
      ? plural(figures.length, 'confirmed annotation')
      : `${plural(figures.length, 'suggestion')} of the machine’s, not yet decided`,
  )
  const open = (filter: Partial<Filter>): void =>
    desk.review({ ...filter, status: confirmed ? 'accepted' : 'undecided' })
</script>

<div class="row toolbar" role="group" aria-label="What the plots count">
  <span class="faint">Count</span>
  <button aria-pressed={!confirmed} onclick={() => (confirmed = false)}>The machine’s suggestions</button>
  <button aria-pressed={confirmed} onclick={() => (confirmed = true)}>Confirmed annotations</button>
</div>
<div class="scroll">
  <div class="stack plots">
    {#if figures.length > 0}
      <DensityPlot book={desk.book} {figures} {counting} {open} />
      <FieldsPlot book={desk.book} {figures} {counting} {open} />
    {:else}
      <p class="empty">
        {confirmed
          ? 'Accept some highlights, and they are counted here.'
          : 'There are no undecided suggestions to count.'}
      </p>
    {/if}
    <div class="labels">
      <LabelList {desk} kind="tag" />
      <LabelList {desk} kind="subject" />
      <LabelList {desk} kind="field" />
    </div>
  </div>
</div>

<style>
  .plots {
    max-width: 78rem;
    margin: 0 auto;
    padding: 1.2rem 1.5rem 3rem;
    gap: 2rem;
  }
  .labels {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2rem;
  }
</style>
