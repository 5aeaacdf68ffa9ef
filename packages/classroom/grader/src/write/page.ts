import type { Locale } from '@nsi/core';
import { toSvg, type Drawing } from '@nsi/turtle';
import type { Report } from '../report';
import { markup, type Markup } from './markup';
import { settingsOf } from './roster';
import { STYLE } from './style';
import { wordsFor } from './words';

/** How the marks were made. A book's seed is private, so a pupil is not shown it. */
export function ending(report: Report, isForPupil: boolean): Markup {
  const words = wordsFor(report);
  const settings = settingsOf(report);
  const method = [
    settings?.partial ? words.partialMethod(settings.partial) : words.method,
    ...(settings && settings.round > 0.01 ? [words.rounding(words.number(settings.round))] : []),
    ...(settings && isForPupil ? [] : [words.seed(report.exercise, report.seed)]),
  ];
  return markup`<div class="aside">${section(words.notJudged, list(report.notJudged))}</div>
<footer>${method.join(' ')}</footer>`;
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
  // A note of several lines holds a transcript, whose columns must line up.
  const item = (text: string | Markup): Markup =>
    typeof text === 'string' && text.includes('\n')
      ? markup`<li><pre>\n${text}</pre></li>`
      : markup`<li>${text}</li>`;
  return items.length > 0 && markup`<ul>${items.map(item)}</ul>`;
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
