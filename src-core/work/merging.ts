import { put, type Change, type Stored, type Table } from './library.ts'

type Find = <Name extends Table>(table: Name, book: string, id: string) => Stored<Name> | undefined

/**
 * What to store of a record from elsewhere, given those here. Of an annotation that is in both the later is
 * kept, a collection gains the other's passages and memo, and anything else that is here stays as it is.
 */
export function merged(incoming: Change, here: Find): Change[] {
  const { table, book, id, record } = incoming
  if (table === 'annotations') {
    return (here(table, book, id)?.modified ?? '') < (record?.modified ?? '') ? [incoming] : []
  }
  const collection = table === 'collections' && here(table, book, id)
  if (table !== 'collections' || !collection || !record) return here(table, book, id) ? [] : [incoming]

  const members = [...new Set([...collection.members, ...record.members])]
  const memos = [collection.memo, record.memo]
  const memo = memos.find((each) => memos.every((other) => each.includes(other))) ?? memos.join('\n\n')
  return members.length > collection.members.length || memo !== collection.memo
    ? [put(table, { ...collection, members, memo })]
    : []
}
