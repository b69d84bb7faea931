<script lang="ts">
  import { plural } from '../../src-core/plural.ts'
  import { shortTitle } from '../../src-core/work/chapters.ts'
  import { densities, wordsPerChapter } from '../../src-core/work/counts.ts'
  import Plot from './Plot.svelte'
  import { PLOT_INK, PLOT_WIDTH, pressable, type PlotProps } from './plot.ts'

  const { book, figures, counting, open }: PlotProps = $props()

  const [LEFT, HEIGHT, LABELS] = [34, 170, 8]

  const words = $derived(wordsPerChapter(book))
  const bars = $derived(densities(book, words, figures))
  const most = $derived(Math.max(...bars.map(({ perThousand }) => perThousand)))
  const step = $derived(
    [1, 2, 5, 10]
      .map((size) => size * 10 ** Math.floor(Math.log10(most / 5)))
      .find((size) => most / size <= 5) ?? most,
  )
  const ticks = $derived(
    Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => Number((index * step).toPrecision(3))),
  )
  const width = $derived((PLOT_WIDTH - LEFT) / Math.max(bars.length, LABELS))
  const every = $derived(Math.ceil(bars.length / LABELS))
  const y = (value: number): number => HEIGHT * (1 - value / most)
</script>

<Plot title="{book.title}: figures per 1,000 words, by chapter" {counting} height={HEIGHT + 22}>
  {#each ticks as tick (tick)}
    <line x1={LEFT} x2={PLOT_WIDTH} y1={y(tick)} y2={y(tick)} stroke="currentColor" stroke-opacity="0.15" />
    <text x={LEFT - 6} y={y(tick) + 4} text-anchor="end">{tick}</text>
  {/each}
  {#each bars as { chapter, figures: count, perThousand }, index (chapter)}
    {const { title } = $derived(book.chapters[chapter])}
    {const label = $derived(
      `${title}: ${plural(count, 'figure')}, ${perThousand.toFixed(1)} per 1,000 words`,
    )}
    {const x = $derived(LEFT + index * width)}
    {#if count > 0}
      <rect
        {x}
        y={y(perThousand)}
        width={0.82 * width}
        height={HEIGHT - y(perThousand)}
        fill={PLOT_INK}
        {...pressable(label, () => open({ chapter: String(chapter) }))}
      >
        <title>{label}</title>
      </rect>
    {/if}
    {#if index % every === 0 && x < PLOT_WIDTH - 90}
      <line x1={x} x2={x} y1={HEIGHT} y2={HEIGHT + 18} stroke="currentColor" stroke-opacity="0.4" />
      <text x={x + 3} y={HEIGHT + 16} font-size="10">
        {shortTitle(title, 19)}
      </text>
    {/if}
  {/each}
</Plot>
