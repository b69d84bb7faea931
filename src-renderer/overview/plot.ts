import type { SVGAttributes } from 'svelte/elements'
import type { Book } from '../../src-core/books/book.ts'
import type { Annotation } from '../../src-core/work/annotation.ts'
import type { Filter } from '../../src-core/work/filter.ts'

export const PLOT_WIDTH = 1000
export const PLOT_TOP = 56

/** Reads on light paper and dark, and is written into the saved file. */
export const PLOT_INK = '#c27a30'

export interface PlotProps {
  readonly book: Book
  readonly figures: readonly Annotation[]
  /** What the figures are, in words. */
  readonly counting: string
  readonly open: (filter: Partial<Filter>) => void
}

/** Makes a shape a button, for the pointer and the keyboard. */
export function pressable(label: string, press: () => void): SVGAttributes<SVGRectElement> {
  return {
    role: 'button',
    tabindex: 0,
    'aria-label': label,
    onclick: press,
    onkeydown: ({ key }) => key === 'Enter' && press(),
  }
}
