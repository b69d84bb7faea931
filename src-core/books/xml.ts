import type { Element, ParentNode } from 'domhandler'
import { findAll, textContent } from 'domutils'
import { parseDocument } from 'htmlparser2'
import { cleanPhrase } from './characters.ts'

export function parseXml(source: string): ParentNode {
  return parseDocument(source, { xmlMode: true })
}

export function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** The elements of a name at any depth, whatever their namespace prefix. */
export function elements(parent: ParentNode | undefined, name: string): Element[] {
  return findAll((element) => withoutPrefix(element.name) === name, parent?.children ?? [])
}

export function textOf(element: Element | undefined): string {
  return element ? cleanPhrase(textContent(element)) : ''
}
