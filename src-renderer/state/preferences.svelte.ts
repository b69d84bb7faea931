import { USUAL_SENSITIVITY } from '../../src-core/work/sensitivity.ts'

const KEY = 'preferences'

export const TEXT_SIZES = { least: 14, most: 30 }

const USUAL = {
  theme: 'system' as 'system' | 'light' | 'dark',
  textSize: 19,
  sensitivity: USUAL_SENSITIVITY,
  annotator: '',
  /** The book that was open when the app was last closed. */
  open: '',
  /** Where the scholar last was in each book. */
  places: {} as Record<string, number>,
}

export const preferences = $state({
  ...USUAL,
  ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<typeof USUAL>),
})

$effect.root(() => {
  $effect(() => localStorage.setItem(KEY, JSON.stringify(preferences)))
})

export function resizeText(by: number): void {
  preferences.textSize = Math.min(TEXT_SIZES.most, Math.max(TEXT_SIZES.least, preferences.textSize + by))
}
