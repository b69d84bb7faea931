<!-- @component The frame of a plot. Its title and what it counts are part of the drawing, so they are saved with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { saveAs } from '../state/transfers.ts'
  import { PLOT_TOP, PLOT_WIDTH } from './plot.ts'

  const {
    title,
    counting,
    height,
    children,
  }: { title: string; counting: string; height: number; children: Snippet } = $props()

  let drawing: SVGSVGElement
</script>

<figure>
  <svg
    bind:this={drawing}
    viewBox="0 0 {PLOT_WIDTH} {height + PLOT_TOP}"
    role="group"
    aria-label={title}
    font-family="system-ui, sans-serif"
    font-size="11"
    fill="currentColor"
  >
    <text y="18" font-size="17" font-family="'Literata Variable', Georgia, serif">{title}</text>
    <text y="37" font-size="12">Counting {counting}</text>
    <g transform="translate(0 {PLOT_TOP})">{@render children()}</g>
  </svg>
  <button
    class="small"
    aria-label="Save as SVG: {title}"
    onclick={() => saveAs(`${title}.svg`, new XMLSerializer().serializeToString(drawing))}
  >
    Save as SVG
  </button>
</figure>

<style>
  figure {
    position: relative;
  }
  button {
    position: absolute;
    top: 0;
    right: 0;
  }
  svg :global([role='button']) {
    cursor: pointer;
  }
  svg :global([role='button']:hover) {
    stroke: currentColor;
  }
</style>
