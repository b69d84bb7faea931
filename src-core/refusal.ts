/** Input that Twofold cannot take. The message is for the user: it names the cause, and the cure if there is one. */
export class Refusal extends Error {
  override name = 'Refusal'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
