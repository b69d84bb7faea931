<!-- @component Two boxes that tag passages and add them to a collection. `several` says how many, if it is a list. -->
<script lang="ts">
  import type { Annotation } from '../../src-core/work/annotation.ts'
  import NameBox from '../parts/NameBox.svelte'
  import type { Desk } from '../state/desk.svelte.ts'
  import { collect, tagAll } from '../state/gathering.ts'

  const { desk, annotations, several }: { desk: Desk; annotations: () => Annotation[]; several?: number } =
    $props()

  const these = $derived(several === undefined ? '' : ` these ${several.toLocaleString('en')}`)
</script>

<NameBox
  id={these ? undefined : 'tag'}
  label="Tag{these}"
  names={desk.tags}
  onname={(tag) => tagAll(desk, annotations(), tag)}
/>
<NameBox
  id={these ? undefined : 'collect'}
  label="Add{these} to collection"
  names={desk.collections.map(({ name }) => name)}
  onname={(name) => collect(desk, annotations(), name)}
/>
