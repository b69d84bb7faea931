<script lang="ts">
  let { page = $bindable(), size, count }: { page: number; size: number; count: number } = $props()

  const number = (value: number): string => value.toLocaleString('en')
</script>

{#if count > size}
  <div class="row small">
    <button disabled={page === 0} onclick={() => page--}>Earlier</button>
    <span class="faint">
      {number(page * size + 1)}–{number(Math.min(count, (page + 1) * size))} of {number(count)}
    </span>
    <button disabled={(page + 1) * size >= count} onclick={() => page++}>Later</button>
  </div>
{/if}

<style>
  div {
    justify-content: center;
    padding: 0.5rem;
    border-top: 1px solid var(--rule);
  }
</style>
