import type { Entry } from './entry.ts'
import type { Block, Handout } from './handout.ts'
import { HTML_STYLE } from './html-style.ts'
import type { Piece } from './pieces.ts'
import { escapeMarkup, linesOf } from './plain-text.ts'

const TAGS: Record<Block['kind'], string> = {
  chapter: 'h2',
  heading: 'h3',
  prose: 'p',
  verse: 'p',
  apparatus: 'p',
}

/** One page that needs nothing else. In the whole book, a paragraph's notes follow it. */
export function htmlOf({
  title,
  source,
  memo,
  summary,
  blocks,
  entriesHeading,
  entries,
  colophon,
}: Handout): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>${HTML_STYLE}</style>
</head>
<body>
<header>
<h1>${text(title)}</h1>
<p class="source">${text(source)}</p>
${memo && `<p>${text(memo)}</p>`}
<p class="summary">${text(summary)}</p>
</header>
<main>
${blocks.map(block).join('\n')}
${entriesHeading ? `<h2 class="chapter">${text(entriesHeading)}</h2>` : ''}
${entries.map(article).join('\n')}
</main>
<footer><p>${text(colophon)}</p></footer>
</body>
</html>
`
}

function block({ kind, pieces, notes }: Block): string {
  return [`<${TAGS[kind]} class="${kind}">${marked(pieces)}</${TAGS[kind]}>`, ...notes.map(aside)].join('\n')
}

function aside({ number, headword, decision, rows }: Entry): string {
  const said = rows.map(({ label, value }) => `<br><i>${label}:</i> ${text(value)}`).join('')
  return `<aside id="note-${number}"><a href="#mark-${number}">${number}.</a> <b>${text(headword)}</b> <span class="decision">(${decision})</span>${said}</aside>`
}

function article({ number, headword, decision, where, context, rows }: Entry): string {
  return `<article>
<h2>${number}. ${text(headword)} <span class="decision">(${decision})</span></h2>
<p class="where">${text(where)}</p>
<blockquote>${context.map((pieces) => `<p>${marked(pieces)}</p>`).join('')}</blockquote>
<dl>${rows.map(({ label, value }) => `<dt>${label}</dt><dd>${text(value)}</dd>`).join('')}</dl>
</article>`
}

function marked(pieces: readonly Piece[]): string {
  return pieces
    .map((piece) => {
      const words = piece.italic ? `<i>${text(piece.text)}</i>` : text(piece.text)
      const links = piece.notes.map((number) => `<a id="mark-${number}" href="#note-${number}">${number}</a>`)
      const references = links.length > 0 ? `<sup>${links.join(',')}</sup>` : ''
      return (piece.marking ? `<mark class="${piece.marking}">${words}</mark>` : words) + references
    })
    .join('')
}

function text(words: string): string {
  return linesOf(words).map(escapeMarkup).join('<br>')
}
