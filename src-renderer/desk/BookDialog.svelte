<script lang="ts">
  import type { Chapter } from '../../src-core/books/book.ts'
  import { plural } from '../../src-core/plural.ts'
  import { mergeWithPrevious } from '../../src-core/work/chapters.ts'
  import Dialog from '../parts/Dialog.svelte'
  import MethodChoice from '../parts/MethodChoice.svelte'
  import { analyser } from '../state/analyser.svelte.ts'
  import { replaceText } from '../state/correcting.ts'
  import type { Desk } from '../state/desk.svelte.ts'
  import { shelf } from '../state/shelf.svelte.ts'
  import { importAnnotations } from '../state/transfers.ts'

  const { desk }: { desk: Desk } = $props()

  const DETAILS = { title: 'Title', author: 'Author', edition: 'Edition' }

  const { chapters } = $derived(desk.record)
  const passages = $derived(desk.findings.sections.flatMap((section) => section.passages))

  function changeChapter(index: number, change: Partial<Chapter>): void {
    desk.changeBook({ chapters: chapters.with(index, { ...chapters[index], ...change }) })
  }

  function leaveFor(action: (desk: Desk) => Promise<void>): Promise<void> {
    shelf.dialog = null
    return action(desk)
  }
</script>

<Dialog title="About this book">
  <div class="row">
    {#each ['title', 'author', 'edition'] as const as name (name)}
      <label class="field grow">
        {DETAILS[name]}
        <input
          value={desk.record[name]}
          onchange={({ currentTarget: { value } }) =>
            desk.changeBook({ [name]: value.trim() || (name === 'title' ? desk.record.title : null) })}
        />
      </label>
    {/each}
  </div>

  <h3>Analysis</h3>
  <MethodChoice settings={desk.settings} onchange={(change) => desk.changeBook(change)} />
  <p class="faint small">
    {plural(passages.length, 'passage')}, of which {passages
      .filter(({ readings }) => readings > 1)
      .length.toLocaleString('en')} have more than one consistent reading and {passages.filter(
      ({ complete }) => !complete,
    ).length} reached the search limit. Analysing again never changes your annotations.
  </p>
  <div class="row wrap">
    <button onclick={() => analyser.again(desk.id)}>Analyse again</button>
    <button onclick={() => leaveFor(replaceText)}>Replace with a corrected text…</button>
    <button onclick={() => leaveFor(importAnnotations)}>Import annotations…</button>
  </div>

  <h3>Divisions</h3>
  <p class="faint small">To split a division, select words on the page and choose “New division here”.</p>
  <ol>
    {#each chapters as chapter, index (chapter.start)}
      <li class="row">
        <input
          class="grow"
          aria-label="Title of division {index + 1}"
          value={chapter.title}
          onchange={({ currentTarget: { value } }) =>
            changeChapter(index, { title: value.trim() || chapter.title })}
        />
        <label class="row small">
          <input
            type="checkbox"
            checked={!chapter.excluded}
            onchange={({ currentTarget }) => changeChapter(index, { excluded: !currentTarget.checked })}
          />
          Counted
        </label>
        <button
          class="small"
          disabled={index === 0}
          onclick={() => desk.changeBook({ chapters: mergeWithPrevious(chapters, index) })}
        >
          Join to previous
        </button>
      </li>
    {/each}
  </ol>
</Dialog>

<style>
  ol {
    max-height: 28vh;
    overflow-y: auto;
  }
  li {
    padding: 0.15rem 0.2rem;
  }
</style>
