<script lang="ts">
  import { EXPORT_FORMATS, type ExportFormat } from '../../src-core/exports/report.ts'
  import Dialog from '../parts/Dialog.svelte'
  import { analyser } from '../state/analyser.svelte.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { exportable } from '../state/exportable.ts'
  import { shelf } from '../state/shelf.svelte.ts'
  import { exportReport } from '../state/transfers.ts'

  const { desk }: { desk: Desk } = $props()

  const choices = $derived(exportable(desk))
  let chosen = $state(0)
  let format = $state<ExportFormat>('csv')
  let wholeBook = $state(false)
  let busy = $state(false)

  async function save(): Promise<void> {
    busy = true
    const made = analyser.progress[desk.id]?.made ?? null
    const report = {
      ...choices[chosen],
      book: desk.book,
      made,
      date: new Date().toISOString(),
      wholeBook: wholeBook && EXPORT_FORMATS[format].forReading,
    }
    if (await exportReport(format, report).finally(() => (busy = false))) shelf.dialog = null
  }
</script>

<Dialog title="Export">
  <label class="field">
    Passages
    <select bind:value={chosen}>
      {#each choices as { title, annotations }, index (index)}
        <option value={index}>{title} ({annotations.length.toLocaleString('en')})</option>
      {/each}
    </select>
  </label>
  <label class="field">
    Format
    <select bind:value={format}>
      {#each Object.entries(EXPORT_FORMATS) as [name, { label }] (name)}<option value={name}>
          {label}
        </option>{/each}
    </select>
  </label>
  <label class={['row', { faint: !EXPORT_FORMATS[format].forReading }]}>
    <input type="checkbox" disabled={!EXPORT_FORMATS[format].forReading} bind:checked={wholeBook} />
    The whole book, with these passages annotated
  </label>
  <div class="row">
    <button class="primary" disabled={busy || choices[chosen].annotations.length === 0} onclick={save}>
      {busy ? 'Writing…' : 'Export'}
    </button>
    {#if choices[chosen].annotations.length === 0}<span class="faint">
        There are no such passages yet.
      </span>{/if}
  </div>
</Dialog>
