<!-- @component A box for one name, such as a tag's, that offers those in use and acts on Enter. -->
<script lang="ts">
  interface Props {
    label: string
    names?: readonly string[]
    id?: string
    onname: (name: string) => void
  }
  const { label, names = [], id, onname }: Props = $props()
  const list = $props.id()

  let written = $state('')

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (written.trim()) onname(written.trim())
    written = ''
    // Leaving the box gives the one-key commands back.
    if (id) document.getElementById(id)?.blur()
  }
</script>

<form onsubmit={submit}>
  <input {id} {list} aria-label={label} placeholder="{label}…" bind:value={written} />
  <datalist id={list}>
    {#each names as name (name)}<option value={name}></option>{/each}
  </datalist>
</form>

<style>
  form {
    flex: 1 1 9rem;
    max-width: 16rem;
  }
  input {
    width: 100%;
  }
</style>
