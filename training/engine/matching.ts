/**
 * Fits the weights that turn the likeness of two senses into links, on the `mwsa` lemmas that are not held out.
 * Arguments: the data folder, and the folder of the encoder of definitions.
 */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readMwsa } from '../../evaluation/corpora/mwsa.ts'
import { fitMatching } from '../../evaluation/mapping.ts'
import { openGlossEncoder } from '../../src-core/evidence/context/glosses.ts'
import { byActivation, byEncoder, byOverlap } from '../../src-core/mapping/likeness.ts'
import type { MappingMethod } from '../../src-core/mapping/links.ts'
import type { MatchingWeights } from '../../src-core/mapping/matching.ts'

const [data, folder] = process.argv.slice(2)
const alignment = readMwsa(data, 'tune')
const encoder = await openGlossEncoder(folder)
const weights: Record<MappingMethod, MatchingWeights> = {
  encoder: await fitMatching(alignment, (from, to) => byEncoder(from, to, encoder)),
  overlap: await fitMatching(alignment, byOverlap),
  network: await fitMatching(alignment, byActivation),
}
writeFileSync(join(folder, 'matching.json'), `${JSON.stringify(weights)}\n`)
