import type { Report } from '../../src-core/exports/report.ts'
import { describeFilter } from '../../src-core/work/filter.ts'
import type { Desk } from './desk.svelte.ts'

type Choice = Pick<Report, 'title' | 'memo' | 'settings' | 'annotations'>

/** The sets of passages that can be exported. The one that the scholar is looking at comes first. */
export function exportable(desk: Desk): Choice[] {
  const filter = describeFilter(desk.book, desk.filter)
  const annotated: Choice = {
    title: 'Annotated passages',
    memo: '',
    settings: 'every annotation, in the book’s order',
    annotations: [...desk.highlights.filter(({ modified }) => modified !== null), ...desk.unplaced],
  }
  const queue: Choice = {
    title: filter ? 'What the review filter shows' : 'Every candidate and annotation',
    memo: '',
    settings: `${filter || 'no filter'}; ${desk.bestFirst ? 'best first' : 'in the book’s order'}`,
    annotations: desk.queue,
  }
  const collections = desk.collections.map(({ id, name, memo }): Choice => ({
    title: name,
    memo,
    settings: `collection: ${name}`,
    annotations: desk.membersOf(id),
  }))
  const inView =
    desk.view === 'collections'
      ? collections[desk.collections.findIndex(({ id }) => id === desk.collection)]
      : desk.view === 'review' && filter && queue
  return [...new Set([inView || annotated, annotated, queue, ...collections])]
}
