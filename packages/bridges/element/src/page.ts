// Scripts and pages as text. No DOM is needed to write them.
import type { Locale } from '@nsi/core';
import runtime from './classic?global';
import codes from './folders?each-game';

/** By id, for each game and generator of `@nsi/games`, a script that declares it as `nsiGame`. */
export const gameCode: Readonly<Record<string, string>> = codes;

/** What `gamePage` takes. */
export interface GamePage {
  readonly id: string;
  readonly title: string;
  readonly locale: Locale;
  /** How to play, under the game. */
  readonly help?: string;
  /** Those of `<nsi-game>`. */
  readonly attributes?: Readonly<Record<string, string>>;
  /** A script that declares the game as `nsiGame`, if it is not one of `gameCode`. */
  readonly code?: string;
}

/** Nothing may be fetched or sent. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";
const STYLE =
  'body{max-width:56rem;margin:0 auto;padding:.75rem;background:#faf6ee;color:#1c2143;font-family:system-ui,sans-serif}h1{margin:0;font-size:1.4rem}nsi-game{--nsi-board-height:max(14rem,100dvh - 14rem)}aside{font-size:.8rem}summary{cursor:pointer}pre{white-space:pre-wrap}';
/** The build starts a script with one of these for each package in it. */
const NOTICE = /(?<=^\/\*! Licence: ).*?(?=\*\/)/gms;

const escape = (text: string): string =>
  text.replace(/[&<>']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The element and one game. The game's worker is given the text of the very same function. */
export function classicScript(id: string, code: string): string {
  const load = `const load=()=>{\n${code}\nreturn nsiGame};`;
  const register = `nsi.register(load(),{id:${JSON.stringify(id)},source:'('+load+')()'})`;
  return `(()=>{\n${runtime}\n${load}${register}})();\n`;
}

/** One HTML file that plays a game, and holds all that it needs. */
export function gamePage(page: GamePage): string {
  const { id, title, locale, help = '', attributes, code = gameCode[id] } = page;
  const script = classicScript(id, code).replace(/<(?=!--|\/script)/gi, '\\x3C');
  const notices = [...new Set(script.match(NOTICE))].join('\n');
  const written = Object.entries({ game: id, keys: 'page', ...attributes }).map(
    ([name, value]) => `${name}='${escape(value)}'`,
  );
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="generator" content="@nsi/element">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>
<h1>${escape(title)}</h1>
<nsi-game ${written.join(' ')}></nsi-game>
<p>${escape(help)}</p>
</main>
<aside><details><summary>Licences</summary><pre lang="en">${escape(notices)}</pre></details></aside>
<script>${script}</script>
</html>
`;
}
