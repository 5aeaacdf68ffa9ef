/** The one style sheet, written into every page. It must still read well in black and white. */
export const STYLE = `
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; color: #1c2430; background: #fff;
  font: 16px/1.45 system-ui, "Segoe UI", Roboto, sans-serif; overflow-wrap: anywhere; }
header { display: flex; gap: 1rem; justify-content: space-between; align-items: center;
  border-bottom: 2px solid; padding-bottom: .6rem; margin-bottom: 1rem; }
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 1.7rem 0 .6rem; font-size: 1.2rem; break-after: avoid; }
h3 { margin: 0; font-size: 1.05rem; display: flex; gap: 1rem; justify-content: space-between; }
h3 .quiet { font-size: .9rem; }
h4 { margin: .9rem 0 .3rem; font-size: .9rem; font-weight: normal; color: #535e6d; }
p, ul { margin: .4rem 0; }
a { color: #1a54b3; }
code, pre { font-family: ui-monospace, Consolas, "DejaVu Sans Mono", monospace; font-size: .9em; }
pre { margin: 0; padding: .35rem .6rem; border-radius: 4px; background: #f2f4f7; white-space: pre-wrap; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .25rem .5rem; border-bottom: 1px solid #d9dee5; text-align: left; overflow-wrap: normal; }
thead th { font-size: .85rem; color: #535e6d; vertical-align: bottom; }
tbody th { font-weight: normal; }
tr, figure, article { break-inside: avoid; }
article { margin: .8rem 0; padding: .8rem 1rem; border: 1px solid #d9dee5; border-left: 5px solid #b3261e; border-radius: 6px; }
article.task { border-left-color: #1a54b3; }
.prose { white-space: pre-wrap; }
figure { margin: .5rem 0; }
svg { display: block; width: 100%; height: 16rem; }
footer { margin-top: 2rem; font-size: .85rem; }
.quiet, footer { color: #535e6d; font-weight: normal; }
.mark { font-size: 2.1rem; font-weight: bold; white-space: nowrap; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.sign { text-align: center; white-space: nowrap; }
.status { white-space: nowrap; }
.passed { color: #17692f; }
.failed { color: #b3261e; font-weight: bold; }
.missing { color: #535e6d; }
.failed a, .missing a { color: inherit; text-decoration: none; }
td.sign.failed, .got { background: #fdecea; }
td.sign.missing { background: #eceff3; }
.expected { background: #e7f5ea; }
.notice { margin: .8rem 0; padding: .5rem 1rem; border-left: 5px solid #c98a00; background: #fff7e0; }
.scroll { overflow-x: auto; }
.example { display: flex; flex-wrap: wrap; gap: .6rem 1.2rem; align-items: flex-start; }
.example > pre { min-width: 17rem; white-space: pre; max-width: 100%; overflow-x: auto; line-height: 1.25; }
.example dl { flex: 1 1 20rem; display: grid; grid-template-columns: max-content 1fr; gap: .3rem .7rem; margin: 0; align-items: baseline; }
.example dd { margin: 0; }
@media (min-width: 40rem), print {
  .example .abreast { grid-template-columns: repeat(2, max-content minmax(0, 1fr)); }
  .abreast dd:is(:nth-of-type(1), :nth-of-type(4)) { grid-column: 2 / -1; }
}
.figures { display: flex; flex-wrap: wrap; gap: .5rem 2.5rem; margin: 0; }
.figures dd { margin: 0; font-size: 1.4rem; font-weight: bold; }
.upright { writing-mode: vertical-rl; rotate: 180deg; display: inline-block; }
.bar { display: flex; min-width: 8rem; height: .8rem; }
.bar .passed { background: #3d9a57; }
.bar .failed { background: #b3261e; }
.bar .missing { background: #c4cbd4; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1rem; }
.gallery svg { height: 11rem; border: 1px solid #d9dee5; }
.sheet + .sheet { margin-top: 4rem; break-before: page; }
.listing { max-height: 32rem; overflow: auto; padding: .35rem 0; counter-reset: line; font-size: .82em; tab-size: 4; }
.listing span { display: block; position: relative; padding: 0 .6rem 0 4.2em; border-left: 4px solid transparent; }
.listing span::before { counter-increment: line; content: counter(line); position: absolute; left: 0; width: 3em; text-align: right; color: #535e6d; }
.listing .fault { background: #fad9d5; border-color: #b3261e; }
.listing .within { background: #fdf1ef; border-color: #b3261e; }
.listing .shared { background: #fff1c7; border-color: #c98a00; }
.listing b { float: right; margin-left: 1em; color: #9c1f18; scroll-margin: 6rem; }
.listing b::after { content: attr(data-label); }
.comment { padding: .5rem 1rem; border-left: 5px solid #1a54b3; background: #eef3fb; }
.total { text-align: right; font-weight: bold; }
.excerpt { display: inline-block; max-width: 12rem; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; vertical-align: bottom; }
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem; margin: .6rem 0 1rem; }
summary { padding: .25rem 0; cursor: pointer; }
@page { margin: 12mm; }
@media print {
  html { font-size: 12px; }
  body { margin: 0; padding: 0; max-width: none; font-size: 9pt; line-height: 1.3; }
  a { color: inherit; text-decoration: none; }
  h2 { margin: .9rem 0 .3rem; }
  th, td { padding: .12rem .5rem; }
  article { margin: .5rem 0; padding: .5rem .8rem; }
  article { display: flow-root; }
  article > figure { float: left; width: 40%; margin: 0 1rem 0 0; }
  article svg { height: 10rem; }
  .gallery { grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr)); gap: .5rem; font-size: .8rem; }
  .gallery svg { height: 5rem; }
  footer, .sheet + .sheet { margin-top: .6rem; }
  .aside { margin-top: .4rem; font-size: .85rem; color: #535e6d; }
  .aside * { display: inline; margin: 0; padding: 0; font-size: inherit; }
  .aside li::before { content: " · "; }
  .listing { max-height: none; }
  .on-screen, body:has(#print-code:not(:checked)) .code { display: none; }
}
`;
