/** Between places on the page and offsets in the book. Each run of text says where it starts in `data-start`. */
import type { Span } from '../../src-core/span.ts'

function runsIn(page: HTMLElement): HTMLElement[] {
  return [...page.querySelectorAll<HTMLElement>('[data-start]')]
}

const startOf = (run: HTMLElement): number => Number(run.dataset.start)

export function offsetAtPoint(x: number, y: number): number | undefined {
  const caret = document.caretPositionFromPoint(x, y)
  const run = caret?.offsetNode.parentElement
  return caret && run?.dataset.start ? startOf(run) + caret.offset : undefined
}

/** The part of the page that is selected, if any is. */
export function selectedSpan(page: HTMLElement): Span | undefined {
  const selection = getSelection()
  if (!selection || selection.isCollapsed) return undefined
  const range = selection.getRangeAt(0)
  const runs = runsIn(page).filter((run) => range.intersectsNode(run))
  const [first, last] = [runs[0], runs.at(-1)]
  if (!last) return undefined
  return {
    start: startOf(first) + (range.startContainer.parentElement === first ? range.startOffset : 0),
    end:
      startOf(last) + (range.endContainer.parentElement === last ? range.endOffset : last.textContent.length),
  }
}

export function runAt(page: HTMLElement, offset: number): HTMLElement | undefined {
  return runsIn(page).findLast((run) => startOf(run) <= offset)
}

/** Where the first run that starts in view starts in the book. */
export function firstInView(page: HTMLElement): number | undefined {
  const { top } = page.getBoundingClientRect()
  const run = runsIn(page).find((each) => each.getBoundingClientRect().top >= top)
  return run && startOf(run)
}
