// An install from git reads the root's lists alone, so they must follow the packages'.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAME_PACKAGES } from '@nsi/build/games';
import { PUBLISHED, readManifest } from '@nsi/build/workspace';

const ROOT = readManifest('.').dependencies;
const NEEDED = new Set(
  PUBLISHED.flatMap(({ manifest }) => Object.keys(manifest.dependencies ?? {})),
);

/** `@nsi/games` carries every game, so the root may leave out one that no package imports. */
const LINKED = PUBLISHED.filter(
  (found) =>
    !GAME_PACKAGES.includes(found) ||
    found.manifest.name in ROOT ||
    NEEDED.has(found.manifest.name),
);

test('the workspace links what the root names by `file:`', () => {
  const workspace = readFileSync('pnpm-workspace.yaml', 'utf8');
  for (const { id } of LINKED) expect(workspace).toContain(`'@nsi/${id}': workspace:*`);
});

test('the root depends on every package and on all that they depend on', () => {
  const thirdParty = PUBLISHED.flatMap(({ manifest }) =>
    Object.entries(manifest.dependencies ?? {}),
  );
  const own = LINKED.map(({ folder, manifest }) => [manifest.name, `file:${folder}`]);
  expect(ROOT).toEqual(Object.fromEntries([...thirdParty, ...own]));
});

test('no script sets a variable in the Unix way, which cmd.exe does not follow', () => {
  const scripts = ['.', ...PUBLISHED.map(({ folder }) => folder)].flatMap((folder) =>
    Object.values(readManifest(folder).scripts ?? {}),
  );
  expect(scripts.filter((script) => /(^|&& |; )[A-Z_]+=/.test(script))).toEqual([]);
});

describe.each(PUBLISHED)('$id', ({ id, folder, manifest }) => {
  test('has the common skeleton', () => {
    expect(manifest.name).toBe(`@nsi/${id}`);
    expect(
      ['README.md', 'src/index.ts'].filter((file) => !existsSync(`${folder}/${file}`)),
    ).toEqual([]);
  });

  test('can be found on npm, and builds before it is packed', () => {
    expect(manifest).toMatchObject({
      description: expect.any(String),
      keywords: expect.arrayContaining(['nsi']),
      scripts: { prepack: `npm --prefix ${posix.relative(folder, '.')} run -s setup` },
    });
  });

  test('has a README that stands alone on npm', () => {
    expect(readFileSync(`${folder}/README.md`, 'utf8')).not.toMatch(/\]\((?!https:|#)/);
  });

  test('declares exactly the packages that its source imports', () => {
    const imported = readdirSync(`${folder}/src`, { recursive: true })
      .filter((file) => /\.tsx?$/.test(file) && !file.endsWith('.test.ts'))
      .map((file) => readFileSync(`${folder}/src/${file}`, 'utf8'))
      .flatMap((source) => [
        ...source.matchAll(
          /(?:^(?:import|export|}).* from |import\(|resolve\()'((?:@[\w.-]+\/)?\w[\w.:-]*)['/]/gm,
        ),
      ])
      .map(([, name]) => name)
      .filter((name) => !isBuiltin(name) && !name.startsWith('data:'));
    // The list holds a copy of each game, and so needs what they need.
    if (id === 'games')
      imported.push(...GAME_PACKAGES.flatMap((game) => Object.keys(game.manifest.dependencies)));
    expect(Object.keys(manifest.dependencies ?? {}).sort()).toEqual([...new Set(imported)].sort());
  });
});
