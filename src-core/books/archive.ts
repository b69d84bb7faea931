import { unzipSync } from 'fflate'
import { Refusal } from '../refusal.ts'
import { refuseIfTooLarge } from './limits.ts'

/** A zip file whose parts are unpacked only when asked for. */
export interface Archive {
  readonly paths: ReadonlySet<string>
  unpack(paths: Iterable<string>): Map<string, Uint8Array>
}

/** Sizes come from the zip's directory, so that too large a book is refused with nothing unpacked. */
export function openArchive(bytes: Uint8Array): Archive {
  const paths = new Set<string>()
  let size = 0
  unzip(bytes, (path, unpackedSize) => {
    paths.add(path)
    size += unpackedSize
    return false
  })
  refuseIfTooLarge(size)
  return {
    paths,
    unpack(wanted) {
      const chosen = new Set(wanted)
      return unzip(bytes, (path) => chosen.has(path))
    },
  }
}

function unzip(
  bytes: Uint8Array,
  isWanted: (path: string, size: number) => boolean,
): Map<string, Uint8Array> {
  try {
    const parts = unzipSync(bytes, { filter: ({ name, originalSize }) => isWanted(name, originalSize) })
    return new Map(Object.entries(parts))
  } catch (cause) {
    throw new Refusal(
      'The file is a truncated or damaged zip archive, as when a download is cut short. Get a new copy.',
      { cause },
    )
  }
}
