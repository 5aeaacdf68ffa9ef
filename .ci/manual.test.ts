// The manual follows the code. `npm run docs:generate` rewrites its generated blocks.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { GAME_PACKAGES } from '@nsi/build/games';
import { PUBLISHED, SOURCES } from '@nsi/build/workspace';
import { games, generators } from '@nsi/games/all';
import { format, resolveConfig } from 'prettier';
import { describe, expect, test } from 'vitest';
import { anchorOf } from '../docs/.vitepress/anchor.js';
import { regenerate } from './manual-blocks.ts';

const read = (path) => readFileSync(path, 'utf8');
const FOLDERS = [
  ...['.', '.github', 'docs', 'docs/fr'],
  ...PUBLISHED.map(({ folder }) => folder),
  ...readdirSync('examples').map((name) => `examples/${name}`),
];
const PAGES = FOLDERS.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md') && name !== 'CHANGELOG.md')
    .map((name) => join(folder, name)),
);

const prose = (page) => read(page).replace(/^```[^]*?^```/gm, '');
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) => anchorOf(title));

describe.each(PAGES)('%s', (page) => {
  test.runIf(read(page).includes('<!-- generated'))('has fresh generated blocks', async () => {
    const options = { ...(await resolveConfig(page)), filepath: page };
    await expect(await format(regenerate(read(page)), options)).toMatchFileSnapshot(resolve(page));
  });

  test('links to files and headings that exist', () => {
    const text = prose(page);
    const links = [
      ...[...text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => [
        file ? join(dirname(page), file) : page,
        anchor,
      ]),
      // On npm, a README can only name a page.
      ...[...text.matchAll(/`(docs\/[\w/-]+\.md)`/g)].map(([, file]) => [file]),
    ];
    const isBroken = ([file, anchor]) =>
      !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    expect(links.filter(isBroken)).toEqual([]);
  });
});

test.each(GAME_PACKAGES)('the page of $id follows the template', ({ id, folder }) => {
  const { title } = games[id] ?? generators[id];
  const sections = {
    Rules: [],
    Example: [],
    Options: ['options'],
    ...(id in games ? { 'Moves and state': ['data'] } : { 'What it makes': [] }),
    ...(SOURCES.has(`@nsi/${id}/bots`) && { Bots: ['bots'] }),
    Functions: ['functions'],
  };
  const [opening, ...found] = prose(`${folder}/README.md`).split(/^## /m);
  expect(opening.split('\n')[0]).toBe(`# ${title.en}`);
  expect(opening).toContain(`\nInstall \`@nsi/${id}\``);
  expect(found.map((text) => text.split('\n')[0])).toEqual(Object.keys(sections));
  Object.values(sections).forEach((blocks, index) => {
    for (const kind of blocks) expect(found[index]).toContain(`<!-- generated: ${kind} ${id}`);
  });
});
