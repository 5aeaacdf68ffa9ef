import type { Locale } from '@nsi/core';
import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import theme from '../theme/theme?style';
import { Licences } from './licences';

/** Nothing may be fetched, sent or framed. */
const SEALED =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'; base-uri 'none'";
const SCRIPTED = `${SEALED}; script-src 'unsafe-inline'`;
/** Packed files are Python, which runs in workers. These inherit the policy. */
const WITH_PYTHON = `${SCRIPTED} 'wasm-unsafe-eval' blob: data:; worker-src data:`;

/** What `htmlPage` takes. `style` and `script` are trusted; all the rest is escaped. */
export interface Page {
  readonly title: string;
  readonly locale: Locale;
  readonly body: ComponentChildren;
  readonly style?: string;
  /** A `data:` address. */
  readonly icon?: string;
  /** Near the top of the file, so that its writer can know it again. */
  readonly generator?: string;
  readonly script?: string;
  /** Scripts among `packed`, whose licences the page shows with those of `script`. */
  readonly carried?: readonly string[];
  /** Plain JSON for the script, in `#data`. */
  readonly data?: unknown;
  /** Files by name, gzipped and in base64. They come last, so that the first screen does not wait. */
  readonly packed?: Readonly<Record<string, string>>;
}

const raw = (__html: string): object => ({ dangerouslySetInnerHTML: { __html } });

/** The text of one HTML file that holds all that it needs. */
export function htmlPage(page: Page): string {
  const {
    title,
    locale,
    body,
    style = '',
    icon = 'data:,',
    generator,
    script,
    carried = [],
    data,
    packed,
  } = page;
  const policy = packed ? WITH_PYTHON : script ? SCRIPTED : SEALED;
  const html = (
    <html lang={locale}>
      <head>
        <meta charset="utf-8" />
        {generator && <meta name="generator" content={generator} />}
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={icon} />
        <style {...raw(theme + style)} />
      </head>
      <body>
        {body}
        {script && <Licences scripts={[script, ...carried]} />}
        {script && (
          <>
            <script
              type="application/json"
              id="data"
              {...raw(JSON.stringify(data ?? null).replaceAll('<', '\\u003c'))}
            />
            <script {...raw(script.replaceAll('<!--', '\\x3C!--'))} />
          </>
        )}
        {Object.entries(packed ?? {}).map(([name, text]) => (
          <script type="application/gzip" data-name={name}>
            {text}
          </script>
        ))}
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(html)}\n`;
}
