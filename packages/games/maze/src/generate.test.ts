import { refusal } from '@nsi/build/refusal';
import { describe, expect, test } from 'vitest';
import {
  ALGORITHMS,
  applyStep,
  generate,
  initialMaze,
  isPerfect,
  solve,
  statistics,
  steps,
} from '.';

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('is perfect at every size to 8 × 8, and its steps build the same maze', () => {
    for (let size = 0; size < 64; size++) {
      for (const seed of [1, 2, 'Ada']) {
        const options = { algorithm, seed, rows: 1 + (size >> 3), columns: 1 + (size & 7) };
        const maze = generate(options);
        expect(isPerfect(maze)).toBe(true);
        expect(statistics(maze).passages).toBe(options.rows * options.columns - 1);
        expect([...steps(options)].reduce(applyStep, initialMaze(options))).toEqual(maze);
      }
    }
  });

  test('is too deep for recursion, and still solved', () => {
    const maze = generate({
      algorithm,
      seed: 1,
      rows: 2000,
      columns: algorithm === 'wilson' ? 4 : 30,
    });
    expect(solve(maze).length).toBeGreaterThan(2000);
  });
});

test.each([
  ['backtracker', 10.0],
  ['binary-tree', 25.1],
  ['sidewinder', 27.8],
  ['wilson', 29.3],
  ['kruskal', 30.5],
])('%s leaves %d percent of dead ends at 100 × 100', (algorithm, percent) => {
  let deadEnds = 0;
  for (let seed = 0; seed < 20; seed++) {
    deadEnds += statistics(generate({ algorithm, seed, rows: 100, columns: 100 })).deadEnds;
  }
  expect(Math.abs(deadEnds / 20 / 100 - percent)).toBeLessThan(0.25);
});

test('a χ² test over the 192 mazes of 3 × 3 accepts Wilson and rejects Kruskal', () => {
  const chiSquared = (algorithm) => {
    const counts = new Map();
    for (let seed = 0; seed < 192 * 200; seed++) {
      const key = generate({ algorithm, seed, rows: 3, columns: 3 }).passages.join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(192);
    return [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  };
  const limit = 239.4; // 191 degrees of freedom, at 1 %
  expect(chiSquared('wilson')).toBeLessThan(limit);
  expect(chiSquared('kruskal')).toBeGreaterThan(limit);
}, 60_000);

test('the largest maze takes about a byte a cell in JSON', () => {
  const maze = generate({ seed: 1, rows: 2000, columns: 2000, algorithm: 'eller' });
  expect(JSON.stringify(maze).length).toBeLessThan(4_010_000);
}, 60_000);

test.each([
  { rows: 0 },
  { rows: 2.5 },
  { columns: 2001 },
  { algorithm: 'x' },
  { width: 3 },
  { seed: undefined },
])('refuses %o at once', (bad) => {
  for (const make of [generate, steps, initialMaze]) {
    expect(() => make({ seed: 1, ...bad })).toThrow(
      expect.objectContaining({ code: 'bad-options' }),
    );
  }
});

test('the maze of a seed never changes', () => {
  const digits = (algorithm) => generate({ algorithm, seed: 42, rows: 6, columns: 8 }).passages;
  expect(ALGORITHMS.map((name) => `${name} ${digits(name).join(' ')}`)).toMatchInlineSnapshot(`
    [
      "backtracker 11132132 31101102 11230310 31031012 11221312 11011010",
      "prim 31131110 12202310 23103032 13102220 12223130 11111010",
      "kruskal 21231110 12323102 13012130 20321312 33211302 00110100",
      "wilson 12111232 21131202 23012122 13132210 30221302 01110110",
      "eller 11223130 22133022 12322202 31020222 02223022 11111110",
      "sidewinder 31313330 30100232 33031000 23211330 00310212 11011010",
      "binary-tree 31311132 23033102 02122332 10320022 33021102 00101110",
      "division 33023312 21130012 31022212 23011230 23021230 11011010",
    ]
  `);
});

test.each(['backtracker', 'prim', 'wilson'])(
  '%s grows from the cell that it is given',
  (algorithm) => {
    const options = { seed: 1, rows: 4, columns: 5, algorithm, start: { row: 0, column: 3 } };
    const opened = [...steps(options)].filter(({ type }) => type === 'opened');
    const ends = algorithm === 'wilson' ? opened.map(({ to }) => to) : [opened[0].from];
    expect(ends).toContainEqual(options.start);
    expect(opened.map(({ from, to }) => (algorithm === 'wilson' ? from : to))).not.toContainEqual(
      options.start,
    );
    expect(isPerfect(generate(options))).toBe(true);
  },
);

test('refuses a start outside the maze, or for an algorithm that has none', () => {
  expect(() => generate({ seed: 1, rows: 4, start: { row: 4, column: 0 } })).toThrow(
    refusal('bad-options', { option: 'start' }),
  );
  expect(() => generate({ seed: 1, algorithm: 'eller', start: { row: 0, column: 0 } })).toThrow(
    refusal('bad-options', { option: 'start' }),
  );
});
