import type { Locale } from '@nsi/core';
import { toSvg, type Drawing } from '@nsi/turtle';
import type { Report } from '../report';
import { markup, type Markup } from './markup';
import { STYLE } from './style';
import { WORDS } from './words';

/** A page of a report, which ends with how the marks were made. */
export function page(report: Report, title: string, body: Markup): string {
  const words = WORDS[report.locale];
  const content = markup`${body}
${section(words.notJudged, list(report.notJudged))}
<footer>${words.method(report.exercise, report.seed)}</footer>`;
  return wholePage(report.locale, title, content);
}

/** It runs no script and loads nothing, and tells the browser so. */
export function wholePage(locale: Locale, title: string, body: Markup): string {
  return markup`<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ source: STYLE }}</style>
</head>
<body>
${body}
</body>
</html>
`.source;
}

/** A heading and its content, or nothing if there is no content. */
export function section(title: string, content: Markup | Markup[] | false): Markup | false {
  if (content === false || (Array.isArray(content) && content.length === 0)) return false;
  return markup`<h2>${title}</h2>\n${content}`;
}

export function list(items: readonly (string | Markup)[]): Markup | false {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

export function table(head: Markup, rows: readonly Markup[]): Markup {
  return markup`<div class="scroll"><table>
<thead><tr>${head}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row}</tr>\n`)}</tbody>
</table></div>`;
}

export function figure(drawing: Drawing, caption?: Markup): Markup {
  const label = caption && markup`<figcaption>${caption}</figcaption>`;
  return markup`<figure>${{ source: toSvg(drawing) }}${label}</figure>`;
}

export function gallery(figures: readonly Markup[]): Markup | false {
  return figures.length > 0 && markup`<div class="gallery">${figures}</div>`;
}
