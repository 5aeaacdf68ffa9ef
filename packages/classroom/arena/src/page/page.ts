import { localise, type Engine, type Locale } from '@nsi/core';
import screen from '../../screen/main?page';
import type { Progress } from '../progress';
import type { Remark, Tournament } from '../result';
import { reviewGames } from '../review';
import { html, Html } from './html';
import { nameIn, replaysOf } from './replays';
import { crossTable, podium, standingsTable, verdictsOf, type Verdicts } from './tables';
import { WORDS, type Words } from './words';

/** How to write a tournament's page. */
export interface PageOptions {
  readonly locale?: Locale;
  readonly signal?: AbortSignal;
  /** Called as the solver goes over Connect Four games. */
  readonly onProgress?: (progress: Progress) => void;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** One HTML file that loads nothing: the standings, the cross table and every game's replay. */
export async function tournamentPage(
  engine: Engine,
  tournament: Tournament,
  options: PageOptions = {},
): Promise<string> {
  const locale = localise({ fr: 'fr', en: 'en' } as const, options.locale);
  const words = WORDS[locale];
  const { standings, games, rounds, unranked, notes } = tournament;
  const reviews = await reviewGames(engine, games, options);
  const verdicts = reviews && verdictsOf(tournament, reviews);
  const title = words.title(nameIn((engine as { title?: unknown }).title, locale) ?? engine.id);
  const data = JSON.stringify(replaysOf(engine, games, reviews, locale)).replaceAll('<', '\\u003c');
  const remarks = (heading: string, list: readonly Remark[]): Html | false =>
    list.length > 0 &&
    html`<section>
      <h2>${heading}</h2>
      <ul>
        ${list.map(({ name, text }) => html`<li><strong>${name}</strong> — ${text[locale]}</li>`)}
      </ul>
    </section>`;

  return html`<!doctype html>
    <html lang="${locale}">
      <head>
        <meta charset="utf-8" />
        <meta name="generator" content="@nsi/arena" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <style>
          ${new Html(screen.style)}
        </style>
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          <p>${words.summary(standings.length, games.length, rounds)}</p>
        </header>
        <main>
          ${podium(tournament, words)}
          <section>
            <h2>${words.standings}</h2>
            ${standingsTable(tournament, verdicts, words)}
          </section>
          <section>
            <h2>${words.crossTable}</h2>
            <p>${words.crossHelp}</p>
            ${crossTable(tournament, words)}
          </section>
          ${forfeits(tournament, locale)} ${remarks(words.unranked, unranked)}
          ${remarks(words.notes, notes)}
        </main>
        <footer>${method(tournament, verdicts, words)}</footer>
        ${player(words)}
        <script type="application/json" id="replays">
          ${new Html(data)}
        </script>
        <script>
          ${new Html(screen.script)};
        </script>
      </body>
    </html> `.source;
}

/** By bot, and folded: the page is for the whole class, and each pupil opens her own. */
function forfeits({ standings, games }: Tournament, locale: Locale): Html | false {
  const words = WORDS[locale];
  const folds = standings
    .filter((standing) => standing.forfeits > 0)
    .map(({ name, forfeits: count }) => {
      const own = games.flatMap(({ players, forfeit }, index) =>
        forfeit?.name === name ? { ...forfeit, players, index } : [],
      );
      const reasons = [...new Set(own.map(({ reason }) => words.reasons[reason]))].join(', ');
      const cases = own.map(
        ({ players, text, position, index }) =>
          html`<article>
            <div>
              <h3>${words.against(...players)}</h3>
              <p class="fault">${text[locale]}</p>
              <button data-games="${index}" data-end>${words.watch}</button>
            </div>
            <pre>${position[locale]}</pre>
          </article>`,
      );
      return html`<details>
        <summary><strong>${name}</strong> — ${words.forfeitCount(count)} (${reasons})</summary>
        ${cases}
      </details>`;
    });
  return (
    folds.length > 0 &&
    html`<section>
      <h2>${words.forfeits}</h2>
      ${folds}
    </section>`
  );
}

function method({ seed, rounds }: Tournament, verdicts: Verdicts | null, words: Words): string {
  const all = [...(verdicts?.values() ?? [])].flat();
  const judged = all.filter((verdict) => verdict !== null).length;
  return [
    words.method(String(seed)),
    ...(rounds === null ? [] : [words.swissMethod]),
    ...(all.length > 0 ? [words.solverMethod(Math.floor((100 * judged) / all.length))] : []),
  ].join(' ');
}

const ICONS = {
  first: 'M5 5h3v14H5zM20 5v14L9 12z',
  back: 'M16 4l2 2-6 6 6 6-2 2-8-8z',
  play: 'M7 4v16l13-8z',
  next: 'M8 4L6 6l6 6-6 6 2 2 8-8z',
  last: 'M16 5h3v14h-3zM4 5v14l11-7z',
};

/** The empty replay, which screen/main.tsx fills in. */
function player(words: Words): Html {
  const controls = Object.entries(ICONS).map(([name, path]) => {
    const label = words.controls[name as keyof typeof ICONS];
    return html`<button id="${name}" aria-label="${label}" title="${label}">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}" /></svg>
    </button>`;
  });
  return html`<dialog aria-labelledby="players">
    <div id="stage"></div>
    <div class="side">
      <nav><span id="games"></span><button id="close">${words.close}</button></nav>
      <h2 id="players"></h2>
      <div class="story" aria-live="polite">
        <p id="caption"></p>
        <p id="ending" class="fault"></p>
      </div>
      <button id="losing">${words.toLosing}</button>
      <label
        >${words.move} <output id="count"></output><input id="move" type="range" min="0"
      /></label>
      <div class="controls">${controls}</div>
    </div>
  </dialog>`;
}
