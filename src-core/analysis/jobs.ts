import type { Excerpt } from './excerpt.ts'
import type { Inspection } from './inspect.ts'
import type { Candidate, MethodName, Results } from './results.ts'

/** What a worker can be asked to do with an excerpt, and what each gives back. */
export interface Outcomes {
  analyse: Results
  explain: Candidate[]
  inspect: Inspection[]
}

export interface Job<Task extends keyof Outcomes = keyof Outcomes> {
  readonly task: Task
  readonly method: MethodName
  readonly excerpt: Excerpt
}
