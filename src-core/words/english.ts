import { isAnalysed, type Book } from '../books/book.ts'
import { headwordOf, type Dictionary } from '../dictionary/dictionary.ts'
import { Refusal } from '../refusal.ts'
import { isFunctionWord } from './function-words.ts'
import { ownSenses } from './morphology.ts'
import { tokensIn } from './tokens.ts'

/** A book is judged in stretches of this many words, at most this many of them, spread through it. */
const STRETCH = 60
const MOST_STRETCHES = 200

/**
 * The dictionary knows over 90% of the words of English prose, and by accident up to a third of those of
 * French, German or Latin. Words under four letters are not counted, as most of those are accidents.
 */
const ENGLISH_SHARE = 0.5
const SHORTEST_COUNTED = 4

/** Refuses a book in which no stretch reads as English. One in several languages is taken. */
export function refuseUnlessEnglish(book: Book, dictionary: Dictionary): void {
  const words = book.paragraphs.filter(isAnalysed).flatMap((paragraph) => tokensIn(book.text, paragraph))
  const isKnown = (form: string): boolean => isFunctionWord(form) || ownSenses(dictionary, form).length > 0

  const stretches = Math.min(MOST_STRETCHES, Math.max(1, Math.floor(words.length / STRETCH)))
  for (let stretch = 0; stretch < stretches; stretch++) {
    const from = Math.floor((stretch * words.length) / stretches)
    const forms = words
      .slice(from, from + STRETCH)
      .map(({ start, end }) => headwordOf(book.text.slice(start, end)))
      .filter((form) => /\p{L}/u.test(form))
    // "Call me Queequeg" has too few long words to judge by, so there the grammatical ones count as well.
    const counted = forms.filter(
      (form) => form.length >= SHORTEST_COUNTED || isFunctionWord(form) || forms.length < 4,
    )
    if (counted.length > 0 && counted.filter(isKnown).length >= ENGLISH_SHARE * counted.length) return
  }
  throw new Refusal('No English was found in this book. Twofold reads English only.')
}
