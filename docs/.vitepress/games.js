// The page of a game, or of the element, is the README of its folder, copied to docs/games, which git ignores.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const FOLDERS = new URL('../../packages/games/', import.meta.url);
const ELEMENT = new URL('../../packages/bridges/element/README.md', import.meta.url);
const PAGES = new URL('../games/', import.meta.url);

/** Writes the pages, and gives their names. */
export function writeGamePages() {
  rmSync(PAGES, { recursive: true, force: true });
  mkdirSync(PAGES);
  const readmeOf = (id) => (id === 'element' ? ELEMENT : new URL(`${id}/README.md`, FOLDERS));
  const ids = ['element', ...readdirSync(FOLDERS)].filter((id) => existsSync(readmeOf(id)));
  for (const id of ids) {
    // On npm a README can only name a page of the manual. Here it can link to it.
    const text = readFileSync(readmeOf(id), 'utf8').replace(
      /`docs\/([\w-]+\.md)` in the project's source/g,
      '[see the manual](../$1)',
    );
    writeFileSync(new URL(`${id}.md`, PAGES), text);
  }
  return ids.map((id) => `games/${id}`);
}

/** A markdown-it plugin: a link to a game's README leads to its page. */
export function linkGamePages(markdown) {
  markdown.core.ruler.before('normalize', 'game-pages', (state) => {
    state.src = state.src.replace(
      /\]\((\.\.\/)+packages\/(?:games|bridges(?=\/element))\/([\w-]+)\/README/g,
      '](/games/$2',
    );
  });
}
