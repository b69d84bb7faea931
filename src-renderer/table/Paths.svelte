<!-- @component The paths by which activation reached a sense. Words are boxes and senses are circles, as in the paper. -->
<script lang="ts">
  import type { Path } from '../../src-core/evidence/method.ts'

  const { paths }: { paths: readonly Path[] } = $props()

  const [ROW, STEP, MARGIN, LETTER] = [34, 104, 50, 6.6]

  const longest = $derived(Math.max(...paths.map(({ nodes }) => nodes.length)))
  const strongest = $derived(Math.max(...paths.map(({ strength }) => strength)))
  const [width, height] = $derived([2 * MARGIN + STEP * (longest - 1), ROW * paths.length + 10])

  /** Every path starts at the left edge, and all end at the one sense. */
  function placed({ nodes }: Path, row: number): (Path['nodes'][number] & { x: number; y: number })[] {
    return nodes.map((node, index) => ({
      ...node,
      x: MARGIN + ((width - 2 * MARGIN) * index) / (nodes.length - 1),
      y: ROW * (index === nodes.length - 1 ? paths.length / 2 : row + 0.5),
    }))
  }
  const rows = $derived(paths.map(placed))
  const inWords = $derived(paths.map(({ nodes }) => nodes.map(({ name }) => name).join(' to ')).join('; '))
</script>

<svg viewBox="0 0 {width} {height}" style:max-width="{width}px" role="img" aria-label="Paths: {inWords}">
  {#each rows as nodes, row (row)}
    <polyline
      points={nodes.map(({ x, y }) => `${x},${y}`).join(' ')}
      stroke-width={0.8 + (3 * paths[row].strength) / strongest}
    />
  {/each}
  {#each rows as nodes, row (row)}
    {#each row === 0 ? nodes : nodes.slice(0, -1) as { kind, name, definition, x, y }, index (index)}
      <g transform="translate({x} {y})">
        <title>{definition ?? name}</title>
        {#if kind === 'word'}
          <rect
            x={-6 - (LETTER * name.length) / 2}
            y="-10"
            width={12 + LETTER * name.length}
            height="20"
            rx="3"
          />
          <text y="4">{name}</text>
        {:else}
          <circle r={index === nodes.length - 1 ? 8 : 5} />
          <text class="sense" y={index === nodes.length - 1 ? 21 : 16}>{name}</text>
        {/if}
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    margin-top: 0.3rem;
  }
  polyline {
    fill: none;
    stroke: var(--edge);
  }
  rect {
    fill: var(--pictured-wash);
    stroke: var(--pictured);
  }
  circle {
    fill: var(--meant);
  }
  text {
    font-size: 12px;
    text-anchor: middle;
    fill: var(--ink);
  }
  .sense {
    font-size: 11px;
    fill: var(--meant);
  }
</style>
