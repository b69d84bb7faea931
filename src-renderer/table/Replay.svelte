<!-- @component The two orders of settling, side by side, a step at a time. -->
<script lang="ts">
  import type { Inspection } from '../../src-core/analysis/inspect.ts'
  import { replayed } from '../../src-core/analysis/replay.ts'
  import { ORDERS } from '../../src-core/settling/settle.ts'

  const { text, passages }: { text: string; passages: Inspection[] } = $props()

  const STEP_MILLISECONDS = 1200

  const last = $derived(
    Math.max(...ORDERS.map((order) => passages.flatMap(({ steps }) => steps[order]).length)),
  )
  let step = $derived(last)
  let playing = $state(false)

  $effect(() => {
    if (!playing) return
    const timer = setInterval(() => (playing = ++step < last), STEP_MILLISECONDS)
    return () => clearInterval(timer)
  })

  function play(): void {
    if (step === last) step = 0
    playing = !playing
  }
</script>

{#if last > 0}
  <div class="row" role="group" aria-label="Replay">
    <button onclick={play}>{playing ? 'Pause' : 'Replay the settling'}</button>
    <button aria-label="Step back" disabled={step === 0} onclick={() => step--}>‹</button>
    <button aria-label="Step on" disabled={step >= last} onclick={() => step++}>›</button>
    <input class="grow" type="range" aria-label="Step" min="0" max={last} bind:value={step} />
    <span class="faint small">Step {step} of {last}</span>
  </div>
  <div class="orders">
    {#each ORDERS as order (order)}
      {const { words, latest } = $derived(replayed(text, passages, order, step))}
      <section class="stack" aria-label={order}>
        <h3>{order}</h3>
        <p class="serif">
          {#each words as { start, before, written, turn, definition, disputed } (start)}{before}<span
              class={{ fixed: turn, latest: start === latest?.start, disputed }}
              title={definition}
            >
              {written}{#if turn}<sup>{turn}</sup>{/if}
            </span>{/each}
        </p>
        <p class="small">
          {#if latest}
            <b class="serif">{latest.written}</b>
            {latest.changed ? 'changes to' : 'is fixed as'}
            “{latest.definition}”
          {:else}
            Every word still offers all its senses.
          {/if}
        </p>
      </section>
    {/each}
  </div>
  {#if !passages.every(({ ordersAgree }) => ordersAgree)}
    <p class="faint small">The two orders end in different senses for the underlined words.</p>
  {/if}
{/if}

<style>
  .orders {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
  section {
    gap: 0.35rem;
    padding: 0.6rem 0.8rem;
    background: var(--card);
    border-radius: 6px;
  }
  p.serif {
    font-size: 1.05rem;
    line-height: 1.7;
    color: var(--faint);
  }
  .fixed {
    color: var(--ink);
  }
  .latest {
    background: var(--meant-wash);
    border-radius: 3px;
  }
  .disputed {
    text-decoration: underline var(--pictured) 2px;
  }
  sup {
    font: 0.65rem system-ui;
    color: var(--meant);
  }
</style>
