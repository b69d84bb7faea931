<script lang="ts">
  import DeskScreen from './desk/DeskScreen.svelte'
  import KeysDialog from './desk/KeysDialog.svelte'
  import DictionariesScreen from './dictionaries/DictionariesScreen.svelte'
  import LibraryScreen from './library/LibraryScreen.svelte'
  import PasteDialog from './library/PasteDialog.svelte'
  import RestoreScreen from './library/RestoreScreen.svelte'
  import SettingsDialog from './library/SettingsDialog.svelte'
  import Notices from './parts/Notices.svelte'
  import { bridge, desktop } from './processes.ts'
  import { leaveMenu, onKey, onMenu } from './state/commands.ts'
  import { preferences } from './state/preferences.svelte.ts'
  import { shelf } from './state/shelf.svelte.ts'
  import { work } from './store/work.svelte.ts'
  import TableScreen from './table/TableScreen.svelte'

  bridge.onMenu(onMenu)
  void shelf.start()

  $effect(() => void desktop.setTheme(preferences.theme))
  $effect(() => void desktop.setSaveState(work.state))

  function allowFiles(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  }

  function importFiles(event: DragEvent): void {
    allowFiles(event)
    if (shelf.ready) void shelf.importDropped([...(event.dataTransfer?.files ?? [])])
  }
</script>

<svelte:window onkeydown={onKey} onchange={leaveMenu} ondragover={allowFiles} ondrop={importFiles} />
<svelte:head><title>{shelf.desk ? `${shelf.desk.book.title} – Twofold` : 'Twofold'}</title></svelte:head>

{#if shelf.lost}
  <RestoreScreen library={shelf.lost} />
{:else if shelf.desk}
  {#key shelf.desk}<DeskScreen desk={shelf.desk} />{/key}
{:else if shelf.ready}
  <LibraryScreen />
{/if}

{#if shelf.dialog === 'paste'}<PasteDialog />{/if}
{#if shelf.dialog === 'settings'}<SettingsDialog />{/if}
{#if shelf.dialog === 'keys'}<KeysDialog />{/if}
{#if shelf.dialog === 'table'}<TableScreen />{/if}
{#if shelf.dialog === 'dictionaries'}<DictionariesScreen />{/if}
<Notices />
