/** Below this confidence a meant sense, topic or field is shown as a guess. Those above it are right 4 times in 5. */
export const SURE = 0.7
