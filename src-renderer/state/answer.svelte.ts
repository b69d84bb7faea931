import { causeOf } from '../../src-core/refusal.ts'

/**
 * The answer to a question for another process, asked again whenever the state that `ask` reads changes. The last
 * answer stays until the next comes, and one that has been overtaken is dropped. Call it as a component starts.
 */
export function answerTo<Value>(ask: () => Promise<Value> | undefined): {
  readonly value: Value | undefined
  readonly failure: string
  readonly waiting: boolean
} {
  let answer = $state.raw<{ value?: Value; failure?: string }>({})
  let waiting = $state(false)
  $effect(() => {
    let wanted = true
    waiting = true
    void Promise.resolve(ask())
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ failure: causeOf(error) }),
      )
      .then((fresh) => {
        if (wanted) [answer, waiting] = [fresh, false]
      })
    return () => (wanted = false)
  })
  return {
    get value() {
      return answer.value
    },
    get failure() {
      return answer.failure ?? ''
    },
    get waiting() {
      return waiting
    },
  }
}
