/** The kinds of figure and the fields of meaning, in the order of the model's outputs. */
export const KINDS = ['metaphor', 'simile', 'personification', 'double'] as const
export type Kind = (typeof KINDS)[number]

// prettier-ignore
export const FIELDS = [
  'body', 'illness', 'death', 'food', 'animal', 'plant', 'water', 'ship', 'weather', 'sky', 'land', 'heat',
  'light', 'sound', 'building', 'cloth', 'machine', 'object', 'motion', 'war', 'law', 'society', 'money',
  'religion', 'family', 'art', 'game', 'person', 'mind', 'feeling', 'morals', 'speech', 'life', 'time',
] as const
export type Field = (typeof FIELDS)[number]
