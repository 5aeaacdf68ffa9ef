import { PUBLISHED, SOURCES } from '@nsi/build/workspace';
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

const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const headless = PUBLISHED.filter(({ folder }) => /^packages.(base|games)/.test(folder)).map(
  ({ id, manifest }) => [id, manifest.exports],
);

test.each(headless)('every function and constant of %s is served', async (id, exports) => {
  const owner = camelCase(id);
  const missing = [];
  for (const subpath of Object.keys(exports).filter((key) => !key.endsWith('.json'))) {
    const module = await import(SOURCES.get(`@nsi/${id}${subpath.slice(1)}`));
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
    'packages/bridges/rpc/src/catalogue/, or a bot to games.ts. If JSON cannot carry its arguments, ' +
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
