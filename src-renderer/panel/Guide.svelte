<script lang="ts">
  import { NOTE_SIGN, STATUS_SIGNS } from '../parts/signs.ts'
  import { shelf } from '../state/shelf.svelte.ts'
</script>

<div class="stack faint">
  <h2>Two readings</h2>
  <p>
    Open a highlight to see its passage as pictured and as meant. Click any other word for its senses, or
    select some words to annotate them.
  </p>
  <p>
    <kbd>j</kbd> and <kbd>k</kbd> go from one highlight to the next.
    <button class="link" onclick={() => (shelf.dialog = 'keys')}>All the keys</button>
  </p>
  <h3>Marks</h3>
  <ul class="serif">
    <li><span class="pivot metaphor">metaphor</span></li>
    <li><span class="pivot simile">simile</span></li>
    <li><span class="pivot personification">personification</span></li>
    <li><span class="pivot double">double meaning</span></li>
    <li><span class="related">metaphor-related word</span></li>
    <li><span class="pivot accepted" data-sign={STATUS_SIGNS.accepted}>accepted</span></li>
    <li><span class="pivot" data-sign={STATUS_SIGNS.unsure}>unsure</span></li>
    <li><span data-sign={STATUS_SIGNS.rejected}>rejected</span></li>
    <li><span class="noted" data-sign={NOTE_SIGN}>your note</span></li>
  </ul>
</div>

<style>
  div {
    padding: 1.2rem 0.5rem;
    gap: 1rem;
  }
  h2,
  ul {
    color: var(--ink);
  }
  ul {
    columns: 2;
    line-height: 2.1;
  }
  span {
    cursor: default;
  }
</style>
