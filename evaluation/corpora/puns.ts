import { join } from 'node:path'
import { joinTokens, readJsonLines, type Labelled } from './labelled.ts'

/** Each of a pun's two senses has a list of keys, any of which is right. Some puns have no senses labelled. */
export type PunLabel = { senses: [string[], string[]] | null }

/** The homographic puns of SemEval-2017 task 7, and texts with none. */
export function readPuns(data: string): Labelled<PunLabel>[] {
  const lines = readJsonLines<PunLabel & { tokens: string[]; pun: number | null }>(
    join(data, 'puns/homographic-dev.jsonl'),
  )
  return lines.map(({ tokens, pun, senses }) => {
    // The set cuts a word at its apostrophe: "Blacksmith", "'", "s".
    const isEnding = (index: number): boolean =>
      tokens[index - 1] === "'" && /^(?:s|t|ll|ve|re|m|d)$/.test(tokens[index] ?? '')
    return joinTokens(
      tokens.flatMap((token, index) => {
        const written = isEnding(index + 1) ? `'${tokens[index + 1]}` : token
        return isEnding(index) ? [] : [{ written, label: index === pun ? { senses } : undefined }]
      }),
    )
  })
}
