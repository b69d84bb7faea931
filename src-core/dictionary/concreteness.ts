/**
 * How concrete the senses in each of WordNet's lexicographer files are: 1 for what can be touched or bodily
 * done, 0.5 for what can at least be seen or heard. Every other file is abstract.
 */
const FILES = {
  // Animals, artefacts, the body, food, natural objects, plants, substances; verbs of the body, contact, motion, weather.
  tangible: [5, 6, 8, 13, 17, 20, 27, 29, 35, 38, 43],
  // Events, places, persons, phenomena, shapes; verbs of change, eating, making and perceiving.
  perceptible: [11, 15, 18, 19, 25, 30, 34, 36, 39],
}

export function concretenessOf(file: number): number {
  return FILES.tangible.includes(file) ? 1 : FILES.perceptible.includes(file) ? 0.5 : 0
}
