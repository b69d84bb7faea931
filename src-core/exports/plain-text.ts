/** Control codes, lone surrogates and the two non-characters that XML forbids. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
}

/** Text that any format can hold. A word processor's line and page breaks become line feeds. */
export function printable(text: string): string {
  return text.replace(/[\v\f\u0085]/g, '\n').replace(UNPRINTABLE, '\ufffd')
}

export function linesOf(text: string): string[] {
  return printable(text).split(/\r\n?|[\n\u2028\u2029]/)
}

/** Text that stays text in XML or HTML, as content or in a double-quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"\r]/g, (character) => ENTITIES[character])
}
