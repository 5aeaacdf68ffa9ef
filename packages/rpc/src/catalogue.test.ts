import { expect, test } from 'vitest';
import { PACKAGES } from './catalogue';
import { entriesOf } from './catalogue/entry';
import { GAMES } from './games';
import { IMPLEMENTATIONS } from './packages';

/** What is exported and not served, each kind with its reason. */
const LEFT_OUT = new Set([
  // Python's own `random` draws the same numbers, and a fresh seed would not replay.
  ...['rng.Random', 'rng.randomSeed'],
  // Objects: `match`, `connect4.solve` and the drawings of `street` stand for them.
  ...['core.Match', 'core.GameError', 'connect4.Solver', 'turtle.Turtle'],
  // They take or make a function.
  ...['core.minimax', 'core.randomBot', 'core.seatBots', 'core.checkEngine', 'grid.shortestPath'],
  ...['core.mcts', 'core.referee', 'core.runAsync'],
  ...['core.mcts', 'core.referee', 'core.runAsync'],
  // For writing an engine in JavaScript.
  ...['core.badState', 'core.typed'],
  ...['core.badState', 'core.typed', 'core.PLAYER_NAMES'],
  ...['core.badAction', 'core.gameOver', 'core.mismatch', 'core.missingSeed', 'core.isGameError'],
  ...[
    'core.isIntegerIn',
    'core.isRecord',
    'core.localise',
    'core.parseOptions',
    'core.readOptions',
  ],
]);

const ABOVE_THE_ENGINES = /^(sandbox|grader|exercises|arena|rpc|cli|desk|bench)$/;
const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const entryPoints = import.meta.glob(['../../*/src/index.ts', '../../*/src/*/index.ts']);
const manifests = import.meta.glob('../../*/package.json', { eager: true, import: 'default' });
const headless = Object.entries(manifests)
  .map(([path, { exports }]) => [path.split('/')[2], exports])
  .filter(([id, exports]) => exports && id !== undefined && !ABOVE_THE_ENGINES.test(id));

test.each(headless)('every function and constant of %s is served', async (id, exports) => {
  const owner = camelCase(id);
  const missing = [];
  for (const subpath of Object.keys(exports).filter((key) => !key.endsWith('.json'))) {
    const module = await entryPoints[`../../${id}/src${subpath.slice(1)}/index.ts`]();
    const listed = entriesOf(PACKAGES[owner] ?? {}).map(({ name }) => name);
    const bots = [...GAMES.values()].flatMap((game) => [...game.bots.values()]);
    for (const [name, value] of Object.entries(module)) {
      const isServable = typeof value === 'function' || /^[A-Z_]+$/.test(name);
      const isKnown = listed.includes(name) || bots.includes(value);
      if (isServable && !isKnown && !LEFT_OUT.has(`${owner}.${name}`)) missing.push(name);
    }
  }
  const advice =
    `Add a line such as 'name(needed, optional?)': 'One sentence.' to "${owner}" in ` +
    'packages/rpc/src/catalogue/, or a bot to games.ts. If JSON cannot carry its arguments, ' +
    'adapt it in packages.ts, or add it to LEFT_OUT in this test.';
  expect(missing, advice).toEqual([]);
});

test.each(Object.keys(PACKAGES))('all that %s lists exists, with all its parameters', (owner) => {
  for (const { name, parameters, isConstant } of entriesOf(PACKAGES[owner])) {
    const value = IMPLEMENTATIONS[owner][name];
    expect(value, name).toBeDefined();
    expect(typeof value === 'function', name).toBe(!isConstant);
    if (!isConstant) expect(parameters.length, name).toBeGreaterThanOrEqual(value.length);
  }
});
