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
.sign { text-align: center; }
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
.figures { display: flex; flex-wrap: wrap; gap: .5rem 2.5rem; margin: 0; }
.figures dd { margin: 0; font-size: 1.4rem; font-weight: bold; }
.upright { writing-mode: vertical-rl; rotate: 180deg; display: inline-block; }
.bar { display: flex; min-width: 8rem; height: .8rem; }
.bar .passed { background: #3d9a57; }
.bar .failed { background: #b3261e; }
.bar .missing { background: #c4cbd4; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1rem; }
.gallery svg { height: 11rem; border: 1px solid #d9dee5; }
@page { margin: 15mm; }
@media print { body { margin: 0; max-width: none; font-size: 10pt; } a { color: inherit; text-decoration: none; } }
`;
