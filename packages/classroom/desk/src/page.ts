// One HTML file that holds all that it needs. Node writes one, and so does the desk itself.
import type { Locale } from '@nsi/core';

/** Nothing may be fetched, sent or framed. Python runs in workers, which inherit this. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:",
  'worker-src data:',
  "style-src 'unsafe-inline'",
  'img-src data:',
  'font-src data:',
  "form-action 'none'",
  "base-uri 'none'",
].join('; ');

export const LOGO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#1c2143"/><circle cx="10.5" cy="10.5" r="4.5" fill="#ffc93c"/><rect x="17" y="6" width="9" height="9" rx="2" fill="#4fd1c5"/><path d="M6 26l4.5-9 4.5 9z" fill="#8fa8ff"/><path d="M21.5 16.5l5 5-5 5-5-5z" fill="#ff6b6b"/></svg>',
)}`;

/** Files by name, gzipped and in base64. Python's are under `python/`. */
export type Packed = Readonly<Record<string, string>>;

export interface Page {
  readonly title: string;
  readonly locale: Locale;
  readonly script: string;
  readonly style: string;
  /** Plain JSON, which the script gets from `pageData`. */
  readonly data?: unknown;
  readonly packed: Packed;
}

/** The packed files come last, so that the first screen does not wait for them. */
export function htmlOf({ title, locale, script, style, data = null, packed }: Page): string {
  const files = Object.entries(packed).map(
    ([name, text]) => `<script type="application/gzip" data-name="${name}">${text}</script>`,
  );
  return `<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
<link rel="icon" href="${LOGO}">
<style>${style}</style>
</head>
<body>
<div id="app"></div>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script.replaceAll('<!--', '\\x3C!--')}</script>
${files.join('\n')}
</body>
</html>
`;
}
