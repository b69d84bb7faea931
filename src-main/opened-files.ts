import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { app } from 'electron'

/**
 * Gathers the files that the system asks Twofold to open, as when one is double-clicked, and returns a function that
 * takes those that are waiting. Call it before the app is ready.
 */
export function openedFiles(onMore: () => void): () => string[] {
  const waiting: string[] = []
  function note(values: readonly string[], folder: string): void {
    const paths = values.filter((value) => !value.startsWith('-')).map((value) => resolve(folder, value))
    // In a checkout the app's own folder is among the arguments.
    waiting.push(...paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile()))
    onMore()
  }
  note(process.argv.slice(1), process.cwd())
  app.on('second-instance', (_, values, folder) => note(values.slice(1), folder))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    note([path], '')
  })
  return () => waiting.splice(0)
}
