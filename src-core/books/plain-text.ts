import { splitLines } from './characters.ts'
import { lineOf, type Draft, type Group, type Line } from './draft.ts'

export function readPlainText(text: string): Draft {
  const groups: Group[] = []
  let lines: Line[] = []
  let gap = 0
  for (const source of splitLines(text)) {
    const line = lineOf([{ text: source }])
    if (line.text) {
      if (lines.length === 0) groups.push({ lines, gap })
      lines.push(line)
      gap = 0
    } else {
      lines = []
      gap++
    }
  }
  return { groups, underscored: true }
}
