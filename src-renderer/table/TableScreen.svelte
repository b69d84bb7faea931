<!-- @component Lesk's table for any passage, under any method, dictionary and options. -->
<script lang="ts">
  import { excerptOf } from '../../src-core/analysis/excerpt.ts'
  import Dialog from '../parts/Dialog.svelte'
  import { run } from '../processes.ts'
  import { answerTo } from '../state/answer.svelte.ts'
  import { MOST_CHARACTERS, trial } from '../state/trial.svelte.ts'
  import Options from './Options.svelte'
  import Replay from './Replay.svelte'
  import SenseTable from './SenseTable.svelte'

  const answer = answerTo(async () => {
    const { text, settings, lesk, settling } = $state.snapshot(trial)
    const excerpt = excerptOf(text, [{ start: 0, end: text.length }])
    const passages = await run({
      task: 'inspect',
      settings: { ...settings, settling, ...(settings.method === 'lesk' && { lesk }) },
      excerpt,
    })
    return { text, passages }
  })
</script>

<Dialog title="Lesk’s table" wide>
  <div class="screen">
    <Options />
    <div class="stack" aria-busy={answer.waiting}>
      <textarea class="serif" aria-label="Passage" maxlength={MOST_CHARACTERS} bind:value={trial.text}
      ></textarea>
      {#if answer.failure}
        <p role="alert">{answer.failure}</p>
      {:else if !answer.value}
        <p class="faint">Settling…</p>
      {:else if answer.value.passages.length === 0}
        <p class="faint">
          Type a few words, such as <i>pine cone</i> or <i>stoke the stove in the galley</i>.
        </p>
      {:else}
        {#key answer.value}<Replay {...answer.value} />{/key}
        <SenseTable {...answer.value} />
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .screen {
    display: grid;
    grid-template-columns: 17.5rem minmax(0, 1fr);
    gap: 1.6rem;
    align-items: start;
  }
  textarea {
    font-family: var(--serif);
    font-size: 1.17.5rem;
    max-height: 9rem;
  }
</style>
