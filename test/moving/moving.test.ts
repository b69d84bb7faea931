import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Span } from '../../src-core/span.ts'
import { moveAnnotations, placeFinder } from '../../src-core/moving/moving.ts'
import { anyAnnotatedText, book, loom, lost, november, SEEDED, spanOf } from '../exports/fixtures.ts'

/** The new text with brackets where the bracketed words of the old text go, or null. */
function carried(bracketed: string, newText: string): string | null {
  const span = { start: bracketed.indexOf('['), end: bracketed.indexOf(']') - 1 }
  const place = placeFinder(bracketed.replace(/[[\]]/g, ''), newText)(span)
  return (
    place &&
    `${newText.slice(0, place.start)}[${newText.slice(place.start, place.end)}]${newText.slice(place.end)}`
  )
}

describe('a span keeps its place', () => {
  it.each([
    [
      'under new quotation marks and dashes',
      '["The sea--the sea!"] he cried.',
      '[“The sea—the sea!”] he cried.',
    ],
    ['when it is respelled', 'It was the [grey colour] of the sea.', 'It was the [gray color] of the sea.'],
    [
      'when a word beside it is corrected',
      'A damp, drizly [November] in my soul.',
      'A damp, drizzly [November] in my soul.',
    ],
    [
      'when a compound is closed up',
      'A [whale]-ship was my Yale College and my Harvard.',
      'A [whale]ship was my Yale College and my Harvard.',
    ],
    [
      'when a compound is opened',
      'A [whaleship] was my Yale College and my Harvard.',
      'A [whale ship] was my Yale College and my Harvard.',
    ],
    [
      'when sentences are joined',
      'He stood. [Ahab] spoke. The crew was still.',
      'He stood, [Ahab] spoke, the crew was still.',
    ],
    ['with no words in it', 'Call me 🐋 [🐋] Ishmael.', 'Well. Call me 🐋 [🐋] Ishmael.'],
    [
      'in the second of two like sentences',
      'Break, break. On thy stones. Break, [break]. At thy crags.',
      'A song. Break, break. On thy stones. Break, [break]. At thy crags.',
    ],
    [
      'when its twin is cut',
      'Ahab stood. The sea rolled. Pip wept. The [sea] rolled. Night fell.',
      'Ahab stood. Pip wept. The [sea] rolled. Night fell.',
    ],
    [
      'after a new sentence that starts alike',
      'Night fell. The [sea] was calm.',
      'Night fell. The sea took him. The [sea] was calm.',
    ],
    [
      'when its paragraph is moved',
      'The great [shroud] of the sea rolled on as before.\n\nThe drama is done. Why then does any one step forth? Because one did survive the wreck.',
      'The drama is done. Why then does any one step forth? Because one did survive the wreck.\n\nThe great [shroud] of the sea rolled on as before.',
    ],
  ])('%s', (_, before, after) => {
    expect(carried(before, after.replace(/[[\]]/g, ''))).toBe(after)
  })

  it('in a long text with no full stop', () => {
    const words = Array.from({ length: 6000 }, (_, index) => `w${(index * index) % 1009}x${index % 7}`)
    const [old, now] = [
      words.join(' '),
      ['first', ...words.slice(0, 3000), 'new', ...words.slice(3000)].join(' '),
    ]
    const start = words.slice(0, 3003).join(' ').length + 1
    expect(placeFinder(old, now)({ start, end: start + words[3003].length })?.start).toBe(
      start + 'first new '.length,
    )
  })
})

describe('a span has no place', () => {
  it.each([
    [
      'when its word is corrected to another',
      'Some inert, [soiled] fish of the sea.',
      'Some inert, coiled fish of the sea.',
    ],
    [
      'when its sentence is cut and its twin is left',
      'Ahab stood. The [sea] rolled. Pip wept. The sea rolled. Night fell.',
      'Ahab stood. Pip wept. The sea rolled. Night fell.',
    ],
    [
      'when either of two twins may have been cut',
      'Ahab stood. The [sea] rolled. The sea rolled. Night fell.',
      'Ahab stood. The sea rolled. Night fell.',
    ],
    [
      'when its sentence is doubled',
      'Ahab stood. The [sea] rolled. Night fell.',
      'Ahab stood. The sea rolled. The sea rolled. Night fell.',
    ],
    [
      'when its sentence is rewritten',
      'Ahab stood. The [sea] was calm and blue. Night fell.',
      'Ahab stood. The sea took the boat down. Night fell.',
    ],
    [
      'when much is put inside it',
      '[Ahab stood. Night fell.]',
      'Ahab stood. The sea took the boat down. Night fell.',
    ],
    ['in another book', 'Call me [Ishmael].', 'Abraham called his son Ishmael, whom Hagar bare.'],
    ['in an empty text', 'Call me [Ishmael].', ''],
  ])('%s', (_, before, after) => {
    expect(carried(before, after)).toBeNull()
  })
})

describe('among paragraphs that repeat a refrain, when others are cut and added', () => {
  const REFRAIN = 'Quoth the Raven, Nevermore.'
  const stanza = (index: number): string =>
    `Line a${index} tells of b${index} and c${index}. ${REFRAIN} Then d${index} follows e${index}.`

  it('a refrain goes with its own paragraph, or nowhere if that was cut', async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.constantFrom('kept', 'kept', 'cut', 'added'), {
          minLength: 1,
          maxLength: 15,
          size: 'max',
        }),
        (fates) => {
          // A paragraph that is cut right where a like one is added would be a correction of it.
          const stanzas = fates.flatMap((fate, index) => [
            { fate, text: stanza(index) },
            ...(fate === 'added' ? [{ fate: 'kept', text: stanza(100 + index) }] : []),
          ])
          fc.pre(!fates.join().includes('cut,added'))
          const without = (left: string): string =>
            stanzas.flatMap(({ fate, text }) => (fate === left ? [] : text)).join('\n\n')
          const [old, now] = [without('added'), without('cut')]
          const raven = (text: string, within: string): Span => {
            const start = text.indexOf(within) + within.indexOf('Raven')
            return { start, end: start + 'Raven'.length }
          }
          const place = placeFinder(old, now)
          for (const { fate, text } of stanzas.filter(({ fate }) => fate !== 'added')) {
            expect(place(raven(old, text))).toEqual(fate === 'cut' ? null : raven(now, text))
          }
        },
      ),
      { ...SEEDED, numRuns: 200 },
    )
  })
})

describe('moving annotations', () => {
  it('moves every span and keeps the quote true to the new text', () => {
    const text = `A preface.\n\n${book.text.replace('Loom of Time, and', 'loom of time; and')}`
    const at = (words: string): Span => spanOf(text, words)
    const quote = 'loom of time; and I myself were a shuttle'
    expect(moveAnnotations([loom], book.text, text)).toEqual([
      {
        ...loom,
        ...at(quote),
        quote,
        passage: { start: at('It seemed').start, end: at('Fates.').end },
        pivots: [
          { ...loom.pivots[0], start: at(quote).start, end: at(quote).start + 4 },
          { ...loom.pivots[1], ...at('shuttle') },
        ],
        topic: { start: at('time;').start, end: at('time;').end - 1 },
        dropped: [at('Fates')],
        support: { pictured: [at('weaving')], meant: [at('myself')] },
      },
    ])
  })

  it('finds the passage again when its last word has changed, and lets go of that word', () => {
    const text = book.text.replace('the Fates.', 'the mat.')
    const [moved] = moveAnnotations([loom], book.text, text)
    expect(text.slice(moved.passage.start, moved.passage.end)).toMatch(/^It seemed .* the mat\.$/)
    expect(moved.dropped).toEqual([])
  })

  it('lists an annotation whose pivot is gone with its old passage, and keeps the order and those already listed', () => {
    const moved = moveAnnotations(
      [lost, november, loom],
      book.text,
      book.text.replace('November', 'December'),
    )
    expect(moved).toEqual([
      lost,
      { ...november, unplaced: book.text.slice(november.passage.start, november.passage.end) },
      loom,
    ])
  })

  it('changes nothing in the same text, and only shifts after a preface, for any text', async () => {
    await fc.assert(
      fc.property(anyAnnotatedText, ({ book: { text }, annotations }) => {
        expect(moveAnnotations(annotations, text, text)).toEqual(annotations)
        const preface = 'Etymology supplied by an usher.\n\n'
        moveAnnotations(annotations, text, preface + text).forEach((moved, index) => {
          const { start, quote } = annotations[index]
          if (/\p{L}/u.test(quote)) expect(moved).toMatchObject({ start: start + preface.length, quote })
        })
      }),
      SEEDED,
    )
  })
})
