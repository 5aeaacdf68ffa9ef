// The page of a package is its README, copied to a folder that git ignores. A game's is playable.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { renderSvg } from '@nsi/core/picture';
import { coverOf } from '@nsi/games';
import { games, generators } from '@nsi/games/all';

const inDocs = (path) => new URL(`../${path}`, import.meta.url);
const idsOf = (family) => readdirSync(inDocs(`../packages/${family}`));
const pageOf = (family, id) => `${family === 'games' ? 'games' : 'packages'}/${id}`;

/** The game, and how to play it, go before the line on installing. */
function playable(text, id) {
  const help = (games[id]?.engine ?? generators[id]).help?.en ?? '';
  const game = `<div><nsi-game game="${id}" lang="en"></nsi-game></div>`;
  return text.replace(/^(?=Install )/m, () => `${game}\n\n${help}\n\n`);
}

function writePage(family, id) {
  // On npm a README can only name a page of the manual. Here it can link to it.
  const text = readFileSync(inDocs(`../packages/${family}/${id}/README.md`), 'utf8').replace(
    /`docs\/([\w-]+\.md)` in the project's source/g,
    '[the manual](../$1)',
  );
  writeFileSync(inDocs(`${pageOf(family, id)}.md`), family === 'games' ? playable(text, id) : text);
  return pageOf(family, id);
}

function coverFor(id) {
  if (id in games) return coverOf(games[id], 'en');
  const { demo, film, options } = generators[id];
  const chosen = { ...demo.options, ...('seed' in options && { seed: 'NSI' }) };
  return [...film(chosen, { now: { hours: 13, minutes: 37, seconds: 42 } })].at(-1).picture('en');
}

/** Writes the game's script and cover, and gives its tile for the home page. */
function writeTile(id) {
  const script = `nsi-${id}.js`;
  cpSync(inDocs(`../packages/bridges/element/dist/${script}`), inDocs(`public/games/${script}`));
  const cover = coverFor(id);
  writeFileSync(inDocs(`games/${id}.svg`), renderSvg(cover));
  const image = `<img src="./games/${id}.svg" alt="" style="background: ${cover.background}">`;
  return `<a href="./games/${id}.html">${image}${(games[id] ?? generators[id]).title.en}</a>`;
}

/** Writes the pages. Gives their names by family, and the markdown-it plugin that leads to them. */
export function writePackagePages() {
  for (const folder of ['games', 'packages', 'public/games']) {
    rmSync(inDocs(folder), { recursive: true, force: true });
    mkdirSync(inDocs(folder), { recursive: true });
  }
  const pages = Object.fromEntries(
    ['games', 'base', 'bridges', 'classroom'].map((family) => [
      family,
      idsOf(family).map((id) => writePage(family, id)),
    ]),
  );
  const tiles = `<div class="tiles">${idsOf('games').map(writeTile).join('')}</div>`;
  const plugin = (markdown) => {
    markdown.core.ruler.before('normalize', 'package-pages', (state) => {
      state.src = state.src
        .replace(/<!-- generated: games [^]*?<!-- end -->/, tiles)
        .replace(
          /\]\((?:\.\.\/)+packages\/(\w+)\/([\w-]+)\/README/g,
          (_, family, id) => `](/${pageOf(family, id)}`,
        );
    });
  };
  return { pages, plugin };
}
