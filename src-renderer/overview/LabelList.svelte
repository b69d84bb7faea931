<!-- @component The scholar's tags, subjects or own fields. Giving one the name of another merges them. -->
<script lang="ts">
  import { FIELDS } from '../../src-core/candidates/fields.ts'
  import { labelCounts, type LabelKind } from '../../src-core/work/edits.ts'
  import { EVERY_BOOK, put } from '../../src-core/work/library.ts'
  import NameBox from '../parts/NameBox.svelte'
  import type { Desk } from '../state/desk.svelte.ts'
  import { fieldNames, relabel } from '../state/gathering.ts'
  import { work } from '../store/work.svelte.ts'

  const { desk, kind }: { desk: Desk; kind: LabelKind } = $props()

  const TITLES = { tag: 'Tags', subject: 'Subjects', field: 'Your own fields' }

  const counts = $derived(new Map(labelCounts(desk.annotations, kind)))
  const labels = $derived(
    kind === 'field'
      ? fieldNames(desk).filter((name) => !FIELDS.some((field) => field === name))
      : [...counts.keys()],
  )
</script>

<section class="stack" aria-label={TITLES[kind]}>
  <h2>{TITLES[kind]}</h2>
  <p class="faint small">
    {labels.length > 0
      ? 'Type over a name to change it, or give it another’s to merge them.'
      : kind === 'field'
        ? 'Fields of meaning that you add are offered as source and target.'
        : `The ${kind}s that you give to highlights are listed here.`}
  </p>
  {#each labels as label (label)}
    <div class="row">
      <input
        class="grow"
        aria-label="Rename {label}"
        value={label}
        onchange={({ currentTarget }) => relabel(desk, kind, label, currentTarget.value.trim())}
      />
      <button
        class="link"
        aria-label="{counts.get(label) ?? 0} with {label}"
        onclick={() => desk.review({ [{ tag: 'tag', subject: 'topic', field: 'source' }[kind]]: label })}
      >
        {counts.get(label) ?? 0}
      </button>
      <button class="quiet" aria-label="Delete {label}" onclick={() => relabel(desk, kind, label, '')}>
        ✕
      </button>
    </div>
  {/each}
  {#if kind === 'field'}
    <NameBox
      label="New field"
      onname={(id) => work.change('the new field', [put('fields', { book: EVERY_BOOK, id })])}
    />
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
