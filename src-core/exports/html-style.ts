/** For the screen and for paper. Marks differ in weight and line, so they survive a black-and-white printer. */
export const HTML_STYLE = `
@page { margin: 22mm 24mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; color: #555; } }
html { font: 18px/1.5 Literata, Charter, Georgia, 'Times New Roman', serif; color: #1d1b18; background: #fff; }
body { max-width: 38em; margin: 3em auto; padding: 0 1.2em; overflow-wrap: break-word; }
p { margin: 0 0 0.7em; orphans: 2; widows: 2; }
h1, h2, h3 { line-height: 1.25; break-after: avoid; }
h1 { font-size: 1.9em; font-weight: normal; margin: 0 0 0.25em; }
header { border-bottom: 1px solid #999; margin-bottom: 1.6em; padding-bottom: 0.4em; }
.source { font-size: 1.1em; }
.summary, .where, footer { font-size: 0.82em; color: #555; }
.chapter { font-size: 1.35em; font-weight: normal; text-align: center; margin: 2.4em 0 1em; }
.heading { font-size: 1.05em; font-weight: normal; text-align: center; margin: 1.4em 0 0.8em; }
.verse { margin-left: 2em; }
.apparatus { font-size: 0.85em; color: #555; }
mark { background: none; color: inherit; }
.figure { font-weight: bold; background: #f8ecc4; print-color-adjust: exact; }
.noted { text-decoration: underline dotted; text-underline-offset: 0.18em; }
sup { font-size: 0.68em; line-height: 0; }
a { color: #6b3f12; text-decoration: none; }
article { margin: 0 0 1.8em; break-inside: avoid; }
article h2 { font-size: 1.05em; margin: 0; }
.decision { font-weight: normal; font-style: italic; color: #555; }
.where { margin-bottom: 0.5em; break-after: avoid; }
blockquote { margin: 0 0 0.6em; padding-left: 1em; border-left: 2px solid #b9ae94; }
dl { display: grid; grid-template-columns: 10.5em minmax(0, 1fr); gap: 0.15em 0.6em; margin: 0; font-size: 0.85em; line-height: 1.4; }
dt { color: #555; font-style: italic; }
dd { margin: 0; }
aside { margin: 0 0 0.8em 2em; padding-left: 0.8em; border-left: 1px solid #b9ae94; font-size: 0.78em; line-height: 1.35; }
footer { border-top: 1px solid #999; margin-top: 2.5em; padding-top: 0.6em; break-inside: avoid; }
@media print {
  html { font-size: 11pt; }
  body { max-width: none; margin: 0; padding: 0; }
}
`
