import type { Pin } from '../analysis/results.ts'
import type { Dictionary } from '../dictionary/dictionary.ts'
import type { Calibration } from '../evidence/context/calibration.ts'
import type { Fitter } from '../evidence/context/fits.ts'
import type { Encoded, Model } from '../evidence/context/model.ts'
import type { SenseVectors } from '../evidence/context/sense-vectors.ts'
import type { Method } from '../evidence/method.ts'
import type { SettledPassage } from '../settling/settled-passage.ts'

/** A passage that the encoder has read and that has been settled under the ordinary fit. */
export interface ReadPassage extends Pick<Method, 'links'> {
  readonly dictionary: Dictionary
  readonly model: Model
  readonly senses: SenseVectors
  readonly calibration: Calibration
  readonly encoded: Encoded
  readonly fitter: Fitter
  readonly ordinary: SettledPassage
  readonly pins: readonly Pin[]
}
