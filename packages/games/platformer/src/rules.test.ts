import { refusal } from '@nsi/build/refusal';
import { keySets, Match, run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planner } from './bots';
import * as platformer from './index';

const FLAT = 'P.........\n..........\n..........\n....@.....\n##########';
const LADDER = 'P....\n##H##\n..H..\n..H..\n.@H..\n#####';
const ALLEY = `P\n\n\nR${' '.repeat(24)}@\n${'#'.repeat(40)}`;

const start = (map, options) => new Match(platformer, { levels: [map], ...options });
const hold = (match, keys, ticks) => Array.from({ length: ticks }, () => match.play(keys)).flat();
const types = (events) => events.map(({ type }) => type);

test('keeps the engine contract, to a win and to a loss', () => {
  expect(
    checkEngine(platformer, { options: {}, bots: { 1: planner }, games: 1, maxSteps: 6000 })
      .finished,
  ).toBe(1);
  expect(checkEngine(platformer, { options: { levels: [ALLEY] }, games: 2 }).finished).toBe(2);
}, 60_000);

test('walks 3 pixels a tick up to the wall; left and right cancel out', () => {
  const match = start(FLAT);
  match.play(['left']);
  expect(match.state.hero).toMatchObject({ x: 450, facing: 'left', activity: 'walking' });
  match.play(['right', 'left']);
  expect(match.state.hero).toMatchObject({ x: 450, facing: 'left', activity: 'standing' });
  const frames = Array.from({ length: 20 }, () => match.play(['left']) && match.view().hero.frame);
  expect(new Set(frames).size).toBe(5);
  expect(match.state.hero.x).toBe(0);
});

test('a jump peaks at 28 pixels', () => {
  const match = start(FLAT);
  const ground = match.state.hero.y;
  const heights = platformer.jumpHeights().map((_, tick) => {
    match.play(tick === 0 ? ['jump'] : []);
    return ground - match.state.hero.y;
  });
  expect(heights).toEqual(platformer.jumpHeights());
  expect([...heights.slice(0, 3), Math.max(...heights)]).toEqual([55, 104, 147, 280]);
  expect(match.state.hero.activity).toBe('standing');
});

test('off an edge he falls 2 pixels a tick, and off the stage loses a life', () => {
  const match = start('@....P\n#....#');
  hold(match, ['right'], 4);
  const { y } = match.state.hero;
  match.play(['jump']);
  expect(match.state.hero).toMatchObject({ y: y + 20, activity: 'falling' });
  expect(hold(match, [], 20)[0]).toMatchObject({ type: 'life-lost', cause: 'fall', lives: 2 });
});

test('climbs a ladder, hangs on it, cannot jump from it nor go back down', () => {
  const match = start(LADDER);
  expect(types(hold(match, ['right', 'up'], 10))).toEqual(['ladder-grabbed']);
  const { hero } = match.state;
  hold(match, ['jump'], 5);
  expect(match.state.hero).toEqual(hero);
  hold(match, ['up'], 60);
  hold(match, [], 5);
  expect(match.state.hero).toMatchObject({ x: 240, y: 2600 - 180, activity: 'standing' });
});

test('the robot winds up for half a second, throws, and rests', () => {
  for (const [options, expected] of [
    [{}, [15, 120, 225]],
    [{ restTicks: 100 }, [15, 130]],
  ]) {
    const match = start('@#R#P\n#####', options);
    const ticks = Array.from({ length: 230 }, (_, tick) => tick + 1);
    expect(ticks.filter(() => types(match.play([])).includes('bomb-thrown'))).toEqual(expected);
  }
});

test('a bomb rolls, falls straight, turns round, and vanishes at the bottom', () => {
  const match = start('R.....P.@\n###...###\n.........\n..####...', { restTicks: 1800 });
  hold(match, [], 15);
  const moves = [];
  for (let [bomb] = match.state.bombs; bomb; [bomb] = match.state.bombs) {
    match.play([]);
    const [next] = match.state.bombs;
    const move = next ? `${next.x - bomb.x} ${next.y > bomb.y ? 'down' : 'flat'}` : 'gone';
    if (move !== moves.at(-1)) moves.push(move);
  }
  expect(moves).toEqual(['30 flat', '0 down', '-30 flat', '0 down', 'gone']);
});

test('a bomb costs a life and restarts the level, until none is left', () => {
  const match = start(ALLEY);
  const first = match.state;
  while (match.state.lives === 3) match.play(['left']);
  expect(match.state).toEqual({ ...first, lives: 2 });
  while (!match.outcome) match.play([]);
  expect(match.outcome).toEqual({ result: 'loss', winner: null, reason: 'no-lives' });
});

test.each([
  ['standing', [], 8],
  ['running', ['left'], 11],
])('%s, he has over a quarter of a second in which to jump a bomb', (_name, keys, margin) => {
  const clears = (jumpAt) => {
    const match = start(ALLEY);
    for (let tick = 0; tick < 125; tick++)
      match.play(tick === jumpAt ? [...keys, 'jump'] : tick < 90 ? keys : []);
    return match.state.lives === 3;
  };
  expect(
    Array.from({ length: 125 }, (_, tick) => tick).filter(clears).length,
  ).toBeGreaterThanOrEqual(margin);
});

test('the princess leads to the next level, then to the win', () => {
  const match = new Match(platformer, { levels: ['@P\n##', '@P\n##'] });
  expect(hold(match, ['right'], 2).map((event) => platformer.narrate(event, 'en'))).toEqual([
    'The hero reaches the princess!',
    'Level 2 begins.',
    'The hero reaches the princess!',
    'You win: the princess is free!',
  ]);
  expect(match.outcome).toEqual({ result: 'win', winner: 1, reason: 'princess' });
});

test('touches needs two boxes', () => {
  const box = { x: 0, y: 0, width: 10, height: 10 };
  expect([9, 10].map((x) => platformer.touches(box, { ...box, x }))).toEqual([true, false]);
  expect(() => platformer.touches(box, { x: 1 })).toThrow(refusal('bad-argument'));
});

const anyMap = fc
  .array(fc.array(fc.constantFrom(...'.....##H'), { minLength: 10, maxLength: 10 }), {
    minLength: 8,
    maxLength: 8,
  })
  .map((rows) => {
    for (let row = 6; row >= 0; row--) {
      rows[row] = rows[row].map((tile, at) =>
        tile === '#' && rows[row + 1][at] === 'H' ? 'H' : tile,
      );
    }
    [rows[0][9], rows[1][1], rows[5][4]] = 'PR@';
    return [...rows.map((row) => row.join('')), '##########'].join('\n');
  });
const anyPlay = fc.array(
  fc.tuple(
    fc.constantFrom(...keySets(['left', 'right', 'up', 'jump'])),
    fc.integer({ min: 1, max: 25 }),
  ),
  { minLength: 40, maxLength: 40 },
);

test('neither the hero nor a bomb ever ends inside a platform or a wall', () => {
  const isInside = (map, { x, y, width, height }) =>
    [x, x + width - 1].some((left) =>
      [y, y + height - 1].some(
        (top) =>
          left < 0 || left >= 4800 || map[Math.floor(top / 200)]?.[Math.floor(left / 120)] === '#',
      ),
    );
  const maps = fc.oneof(anyMap, fc.constantFrom(...platformer.LEVELS));
  const property = fc.property(maps, anyPlay, (text, play) => {
    let state = platformer.init({ levels: [text], lives: 999 });
    for (const keys of play.flatMap(([held, ticks]) => new Array(ticks).fill(held))) {
      if (platformer.outcome(state)) break;
      state = platformer.step(state, keys).state;
      const { map } = state.levels[0];
      if ([state.hero, ...state.bombs].some((box) => isInside(map, box))) return false;
    }
    return true;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
}, 60_000);

test.each([10, 30, 100])('bombs roll at a speed of %d, which the planner foresees', (bombSpeed) => {
  const match = start(ALLEY, { bombSpeed });
  while (match.state.bombs.length === 0) match.play([]);
  const { x } = match.state.bombs[0];
  match.play([]);
  expect(match.state.bombs[0].x - x).toBe(bombSpeed);
  const { state } = run(
    platformer,
    { bombSpeed, levels: platformer.LEVELS.slice(0, 1) },
    { bots: { 1: planner }, maxSteps: 9000 },
  );
  expect([platformer.outcome(state)?.result, state.lives]).toEqual(['win', 3]);
});
