/** Below this confidence a sense, topic or field is shown as a guess. Those above it are right 4 times in 5. */
export const SURE = 0.7

/** A listed meant sense needs more: it is seldom given, so its confidence rests on few cases. */
export const SURE_OF_MEANT = 0.8
