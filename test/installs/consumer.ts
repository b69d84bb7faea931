/** A program that uses the installed library. It is compiled strictly, and run on a sentence. */
import { analyseBook, bookFromText, openBook, Pool, Refusal, type Candidate } from 'twofold'

const book = bookFromText('Loomings', 'It is a damp, drizzly November in my soul.')
const pool = new Pool()
const { candidates } = await analyseBook(pool, book).finally(() => pool.close())
const lemmasOf = ({ pivots }: Candidate): string[] => pivots.map(({ lemma }) => lemma)

// @ts-expect-error Were the types lost on the way, this would compile.
void candidates[0].absent

const refused = await openBook('absent.txt').catch((error: unknown) => error instanceof Refusal)
console.log(JSON.stringify({ lemmas: candidates.flatMap(lemmasOf), refused }))
