import { escapeMarkup } from './plain-text.ts'

export type Attributes = Record<string, string | number | null | undefined>

/** An element around content that is XML already. An attribute with no value is left out. */
export function element(name: string, attributes: Attributes, content = ''): string {
  let tag = name
  for (const [key, value] of Object.entries(attributes))
    if (value) tag += ` ${key}="${escapeMarkup(String(value))}"`
  return content === '' ? `<${tag}/>` : `<${tag}>${content}</${name}>`
}

export function textElement(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escapeMarkup(text))
}

/** An element whose children each have a line. */
export function parent(name: string, attributes: Attributes, children: readonly string[]): string {
  return element(name, attributes, `\n${children.filter(Boolean).join('\n')}\n`)
}
