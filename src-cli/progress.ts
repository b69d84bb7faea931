/** A short job is over before progress is worth showing, and a log needs a line only now and then. */
const QUIET_MILLISECONDS = process.stderr.isTTY ? 500 : 10_000

/** Shows on standard error how much of a book is done: on one line in a terminal, and line by line in a log. */
export function progressOf(title: string): (share: number) => void {
  let shown = Date.now()
  return (share) => {
    if (share === 1 && process.stderr.isTTY) return void process.stderr.write('\r\x1b[K')
    if (Date.now() - shown < QUIET_MILLISECONDS) return
    shown = Date.now()
    const line = `${title}: ${Math.floor(100 * share)}%`
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`)
  }
}
