<script lang="ts">
  import { plural } from '../../src-core/plural.ts'
  import { EVERY_WORD } from '../../src-core/work/sensitivity.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { preferences, resizeText } from '../state/preferences.svelte.ts'

  const { desk, chapter }: { desk: Desk; chapter: number } = $props()

  const { chapters } = $derived(desk.book)
  const everyWord = $derived(preferences.sensitivity === EVERY_WORD)
  const count = $derived(
    plural(desk.shown.length, 'highlight') +
      (everyWord ? `, ${plural(desk.findings.relatedWordCount, 'word')}` : ''),
  )
</script>

<div class="row toolbar">
  <select
    aria-label="Contents"
    value={chapter}
    onchange={({ currentTarget }) => {
      desk.turnTo(chapters[currentTarget.selectedIndex].start)
      currentTarget.blur()
    }}
  >
    {#each chapters as { title, start }, index (start)}<option value={index}>{title}</option>{/each}
  </select>
  <button class="quiet serif small" aria-label="A−, smaller text" onclick={() => resizeText(-1)}>A−</button>
  <button class="quiet serif" aria-label="A+, larger text" onclick={() => resizeText(1)}>A+</button>
  <span class="grow"></span>
  <div class="sensitivity small faint">
    <input
      type="range"
      aria-label="How much to highlight"
      aria-valuetext={count}
      min="0"
      max={EVERY_WORD}
      bind:value={preferences.sensitivity}
    />
    <span>most striking</span>
    <span>every metaphor-related word</span>
  </div>
  <output class="small">{count}</output>
</div>

<style>
  .toolbar {
    padding-block: 0.3rem;
  }
  select {
    flex: 0 1 20rem;
    text-overflow: ellipsis;
  }
  .quiet {
    padding-inline: 0.3rem;
  }
  .sensitivity {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: space-between;
    gap: 0 0.8rem;
    flex: none;
    font-size: 0.74rem;
  }
  input {
    grid-column: 1 / -1;
    margin: 0;
  }
  output {
    flex: none;
    width: 7rem;
    line-height: 1.2;
    text-align: right;
  }
</style>
