/** Input that Twofold cannot take. The message is for the user: it names the cause, and the cure if there is one. */
export class Refusal extends Error {
  override name = 'Refusal'
}

const DISK_FULL = 'The disk is full. Free some space and try again.'
const NOT_ALLOWED = 'You do not have permission to use that file or folder.'

/** By the system's error code, or by the name that IndexedDB gives the error. */
const CAUSES = new Map([
  ['ENOENT', 'There is no such file or folder.'],
  ['EISDIR', 'That is a folder, not a file.'],
  ['EACCES', NOT_ALLOWED],
  ['EPERM', NOT_ALLOWED],
  ['ENOSPC', DISK_FULL],
  ['EDQUOT', DISK_FULL],
  ['QuotaExceededError', DISK_FULL],
])

/** Why something failed, in words for the user. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return (
    CAUSES.get('code' in error && typeof error.code === 'string' ? error.code : error.name) ?? error.message
  )
}
