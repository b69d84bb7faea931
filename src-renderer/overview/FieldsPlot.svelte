<script lang="ts">
  import { plural } from '../../src-core/plural.ts'
  import { crossing } from '../../src-core/work/counts.ts'
  import Plot from './Plot.svelte'
  import { PLOT_INK, PLOT_WIDTH, pressable, type PlotProps } from './plot.ts'

  const { book, figures, counting, open }: PlotProps = $props()

  const [LEFT, TOP, ROW, WIDEST] = [90, 62, 18, 60]

  const { sources, targets, cells } = $derived(crossing(figures))
  const column = $derived(Math.min(WIDEST, (PLOT_WIDTH - LEFT - 30) / targets.length))
  const most = $derived(Math.max(...cells.map((cell) => cell.figures)))
</script>

{#if cells.length > 0}
  <Plot
    title="{book.title}: source fields (rows) against target fields (columns)"
    {counting}
    height={TOP + ROW * sources.length}
  >
    {#each targets as target, index (target)}
      <text transform="translate({LEFT + (index + 0.5) * column} {TOP - 6}) rotate(-45)">{target}</text>
    {/each}
    {#each sources as source, index (source)}
      <text x={LEFT - 8} y={TOP + index * ROW + 13} text-anchor="end">{source}</text>
    {/each}
    {#each cells as { source, target, figures: count } (`${source}\n${target}`)}
      {const [x, y] = $derived([
        LEFT + targets.indexOf(target) * column,
        TOP + sources.indexOf(source) * ROW,
      ])}
      {const label = $derived(`${source} for ${target}: ${plural(count, 'figure')}`)}
      <rect
        {x}
        {y}
        width={column - 1}
        height={ROW - 1}
        fill={PLOT_INK}
        fill-opacity={0.06 + 0.84 * Math.sqrt(count / most)}
        {...pressable(label, () => open({ source, target }))}
      >
        <title>{label}</title>
      </rect>
      <text
        x={x + column / 2}
        y={y + 12}
        font-size="9.5"
        text-anchor="middle"
        pointer-events="none"
        aria-hidden="true"
      >
        {count}
      </text>
    {/each}
  </Plot>
{/if}
