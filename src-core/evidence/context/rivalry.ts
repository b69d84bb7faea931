import type { Method } from '../method.ts'
import type { SenseVectors } from './sense-vectors.ts'

/** Senses whose vectors are closer than this are shades of one meaning. */
const LIKE_COSINE = 0.65

/**
 * Chosen on puns. The encoder has put all its trust in one meaning, so its fit says little about the second. That is
 * one which other words support, far from the first, common, and of the same part of speech.
 */
const WEIGHTS = { fit: 0.15, links: 1.5, cosine: -5, frequency: 0.6, samePart: 1.7 }

export function rivalryBy(senses: SenseVectors): Method['rivalry'] {
  return (chosen, other, fit, links) => {
    const cosine = senses.cosine(chosen.synset, other.synset)
    if (cosine >= LIKE_COSINE) return -Infinity
    return (
      WEIGHTS.fit * fit +
      WEIGHTS.links * links +
      WEIGHTS.cosine * cosine +
      WEIGHTS.frequency * Math.log1p(other.count) +
      WEIGHTS.samePart * Number(other.pos === chosen.pos)
    )
  }
}
