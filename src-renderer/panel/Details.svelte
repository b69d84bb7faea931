<script lang="ts">
  import { KINDS } from '../../src-core/candidates/fields.ts'
  import {
    DETAIL_LABELS,
    isFigure,
    RELATIONS,
    setterOf,
    type Annotation,
    type DetailName,
    type Details,
  } from '../../src-core/work/annotation.ts'
  import { labelCounts, withDetail } from '../../src-core/work/edits.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { fieldNames } from '../state/gathering.ts'

  const { desk, annotation }: { desk: Desk; annotation: Annotation } = $props()

  const { details } = $derived(annotation)
  const fields = $derived(['', ...fieldNames(desk)])

  function set(name: DetailName, value: Details[DetailName]): void {
    desk.type(`the change of ${DETAIL_LABELS[name]}`, withDetail(annotation, name, value))
  }
</script>

{#snippet heading(name: DetailName)}
  <span class="small">
    {DETAIL_LABELS[name]}
    {#if details[name] || setterOf(annotation, name) === 'scholar'}<span class="faint">
        · {setterOf(annotation, name)}
      </span>{/if}
  </span>
{/snippet}

{#snippet choice(name: 'kind' | 'relation' | 'source' | 'target', options: readonly string[])}
  <label class="field">
    {@render heading(name)}
    <select value={details[name]} onchange={({ currentTarget }) => set(name, currentTarget.value)}>
      {#each options as option (option)}<option>{option}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="form">
  <label class="field wide">
    {@render heading('subject')}
    <input
      list="subjects"
      placeholder="What it is about, in your words"
      value={details.subject}
      oninput={({ currentTarget }) => set('subject', currentTarget.value)}
    />
  </label>
  <datalist id="subjects">
    {#each labelCounts(desk.annotations, 'subject') as [subject] (subject)}
      {#if subject !== details.subject}<option value={subject}></option>{/if}
    {/each}
  </datalist>

  {#if isFigure(annotation)}
    {#each ['contextual', 'basic'] as const as name (name)}
      <label class="field wide">
        {@render heading(name)}
        <textarea value={details[name]} oninput={({ currentTarget }) => set(name, currentTarget.value)}
        ></textarea>
      </label>
    {/each}
    {@render choice('kind', KINDS)}
    {@render choice('relation', RELATIONS)}
    {@render choice('source', fields)}
    {@render choice('target', fields)}
    {#each ['personification', 'widlii'] as const as name (name)}
      <label class="row" title={name === 'widlii' ? 'When in doubt, leave it in' : undefined}>
        <input
          type="checkbox"
          checked={details[name]}
          onchange={({ currentTarget }) => set(name, currentTarget.checked)}
        />
        {@render heading(name)}
      </label>
    {/each}
    <label class="field">
      {@render heading('signal')}
      <input value={details.signal} oninput={({ currentTarget }) => set('signal', currentTarget.value)} />
    </label>
  {/if}
  <label class="field">
    <span class="small">Annotator</span>
    <input
      value={annotation.annotator}
      oninput={({ currentTarget }) =>
        desk.type('the change of annotator', { ...annotation, annotator: currentTarget.value })}
    />
  </label>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.55rem;
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
