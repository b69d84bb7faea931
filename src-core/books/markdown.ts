import MarkdownIt from 'markdown-it'
import { splitLines } from './characters.ts'
import type { Draft } from './draft.ts'
import { readHtmlBody } from './html.ts'

/** YAML between two rules, as Pandoc and site generators write it. */
const FRONT_MATTER = /^---\n(?=[\w-]+:)([^]*?\n)(?:---|\.\.\.)(?:\n|$)/

/** Every line end is kept as a break, so that verse can be told from wrapped prose as it is in plain text. */
const markdown = new MarkdownIt({ html: true, breaks: true })

export function readMarkdown(source: string): Draft {
  const text = splitLines(source).join('\n')
  const [frontMatter = '', fields = ''] = FRONT_MATTER.exec(text) ?? []
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: +(["']?)(.+)\\1$`, 'm').exec(fields)?.[2]
  const { groups } = readHtmlBody(markdown.render(text.slice(frontMatter.length)))
  const tops = groups.filter(({ level }) => level === 1)
  const heading = tops.length === 1 && tops[0] === groups[0] ? tops[0].lines[0].text : undefined
  return { title: field('title') ?? heading, author: field('author'), groups }
}
