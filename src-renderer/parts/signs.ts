import type { Status } from '../../src-core/work/annotation.ts'

/** A status shows by its sign, so that nothing rests on colour. */
export const STATUS_SIGNS: Record<Status, string> = { open: '○', accepted: '✓', rejected: '✕', unsure: '?' }
export const NOTE_SIGN = '✎'
