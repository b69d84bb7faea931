import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { causeOf } from '../../src-core/refusal.ts'
import { libraryAfter, put, readLibrary, remove, TABLES, writeLibrary } from '../../src-core/work/library.ts'
import { Keep } from '../../src-main/keep.ts'

let home, folder
beforeEach(() => (folder = join((home = mkdtempSync(join(tmpdir(), 'twofold-'))), 'Kept')))
afterEach(() => rmSync(home, { recursive: true }))

const field = (id) => put('fields', { book: '', id })
const keptFields = async () => (await new Keep(folder).read()).fields.map(({ id }) => id)
const last = (ending) =>
  join(
    folder,
    readdirSync(folder).findLast((name) => name.endsWith(ending)),
  )

async function saveAll(keep, names) {
  for (const name of names) {
    await keep.save([field(name)])
    await keep.tidy()
  }
}

it('gives back what was saved, less what was deleted', async () => {
  const keep = new Keep(folder)
  await saveAll(keep, ['whaling', 'weaving'])
  await keep.save([remove('fields', { book: '', id: 'whaling' })])
  expect(await keptFields()).toEqual(['weaving'])
  expect(await new Keep(folder).serial()).toBe(3)
})

it('passes over a line that a kill cut short, and goes on after it', async () => {
  await saveAll(new Keep(folder), ['whaling'])
  appendFileSync(last('.jsonl'), '\n{"version":1,"serial":2,"chan')
  await saveAll(new Keep(folder), ['weaving'])
  expect(await keptFields()).toEqual(['whaling', 'weaving'])
})

it('rotates its snapshots, and loses nothing if the newest is damaged', async () => {
  const names = Array.from({ length: 41 }, (_, index) => `field ${index}`)
  await saveAll(new Keep(folder, 300), names)
  expect(readdirSync(folder).filter((name) => name.endsWith('snapshot.json'))).toHaveLength(5)
  writeFileSync(last('snapshot.json'), '{"format":')
  expect(await keptFields()).toEqual(names)
})

it('sets its files aside when it starts again', async () => {
  const keep = new Keep(folder)
  await saveAll(keep, ['whaling'])
  await keep.restart(libraryAfter([]), 0)
  const aside = readdirSync(home).find((name) => name !== 'Kept')
  expect(await keptFields()).toEqual([])
  expect((await new Keep(join(home, aside)).read()).fields).toHaveLength(1)
})

it.runIf(existsSync('/dev/full'))('says so when the disk is full', async () => {
  const keep = new Keep(folder)
  await keep.serial()
  mkdirSync(folder)
  symlinkSync('/dev/full', join(folder, '00000000.journal.jsonl'))
  expect(causeOf(await keep.save([field('whaling')]).catch((error) => error))).toMatch(/disk is full/)
  expect(await keep.serial()).toBe(0)
})

it('opens the library file and the journal of version 1, whole', async () => {
  const json = readFileSync('test/fixtures/version-1/library.twofold', 'utf8')
  const library = readLibrary(json)
  expect(JSON.parse(writeLibrary(library))).toEqual(JSON.parse(json))
  expect(TABLES.filter((table) => library[table].length === 0)).toEqual([])

  cpSync('test/fixtures/version-1/Kept', folder, { recursive: true })
  const kept = await new Keep(folder).read()
  for (const table of TABLES) expect(new Set(kept[table])).toEqual(new Set(library[table]))
})

it.each([
  ['Call me Ishmael.', /not a Twofold library/],
  ['{"format":"twofold-library","version":99}', /later version/],
  [writeLibrary({ ...libraryAfter([]), pins: [{}] }), /damaged at pins\.0/],
])('refuses a library file that it cannot trust: %#', (json, message) => {
  expect(() => readLibrary(json)).toThrow(message)
})
