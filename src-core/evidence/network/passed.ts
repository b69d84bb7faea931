import type { Sense } from '../../dictionary/dictionary.ts'
import type { Wiring } from './wiring.ts'

/** A sense's link to its own word. That *pine* mentions *cone* says nothing of which cone, so it is the same for all. */
const HEADWORD_STRENGTH = 0.4

/**
 * The activation that each two of `senses` pass to one another in two steps, through one word node: a word of both
 * definitions, or the headword of one that the other's uses. It is the mean of both directions, and longer paths are
 * left out. That of `a` and `b`, for `b` before `a`, is at `a * length + b`.
 */
export function passedActivation(wiring: Wiring, senses: readonly (Sense | null)[]): Float32Array {
  const table = new Float32Array(senses.length ** 2)
  const usersOf = new Map<number, number[]>()
  function pass(a: number, word: number, strength: number): void {
    const users = usersOf.get(word)
    if (!users) return void usersOf.set(word, [a, strength])
    for (let user = 0; user < users.length; user += 2)
      table[a * senses.length + users[user]] += strength * users[user + 1]
    users.push(a, strength)
  }
  senses.forEach((sense, a) => {
    if (!sense) return
    const { words, strengths } = wiring.of(sense)
    for (let index = 0; index < words.length; index++) pass(a, words[index], strengths[index])
    pass(a, wiring.word(sense.lemma), HEADWORD_STRENGTH)
  })
  return table
}
