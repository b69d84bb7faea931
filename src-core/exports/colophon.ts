import { version } from '../../package.json'
import type { Report } from './report.ts'

/** What made an export, so that a paper can cite it. */
export type Colophon = Record<'version' | 'dictionary' | 'method' | 'model' | 'settings' | 'exported', string>

const NOT_ANALYSED = 'none (the book has not been analysed)'

export function colophonOf({ made, settings, date }: Report): Colophon {
  const analysedBy = made && made.twofold !== version ? ` (analysed with ${made.twofold})` : ''
  return {
    version: `Twofold ${version}${analysedBy}`,
    dictionary: made?.dictionary ?? NOT_ANALYSED,
    method: made?.method ?? 'none',
    model: made?.model ?? 'none',
    settings: settings || 'none',
    exported: date,
  }
}

export function colophonInWords(report: Report): string {
  const { version, dictionary, method, model, settings, exported } = colophonOf(report)
  const [day] = exported.split('T')
  return (
    `Exported on ${day} by ${version}. Dictionary: ${dictionary}. Method: ${method}. Model: ${model}. ` +
    `Settings: ${settings.replace(/\.$/, '')}.`
  )
}
