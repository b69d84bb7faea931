import { causeOf } from '../src-core/refusal.ts'

/** A set of functions that can be called from another process: each gives its result later. */
export type Remote<Local> = {
  [Name in keyof Local]: Local[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never
}

/** An error loses its cause on the way between processes, so it travels as words. */
export type Reply = { value: unknown } | { failure: string }

export async function answer(functions: object, name: string, values: unknown[]): Promise<Reply> {
  try {
    if (!Object.hasOwn(functions, name)) throw new Error(`There is no request called ${name}.`)
    return { value: await (functions as Record<string, (...values: unknown[]) => unknown>)[name](...values) }
  } catch (error) {
    return { failure: causeOf(error) }
  }
}

export function remote<Local>(send: (name: string, values: unknown[]) => Promise<Reply>): Remote<Local> {
  const call =
    (name: string) =>
    async (...values: unknown[]): Promise<unknown> => {
      const reply = await send(name, values)
      if ('failure' in reply) throw new Error(reply.failure)
      return reply.value
    }
  return new Proxy({}, { get: (_, name: string) => call(name) }) as Remote<Local>
}
