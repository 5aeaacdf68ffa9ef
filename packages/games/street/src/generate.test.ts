import { expect, test } from 'vitest';
import { generate, toText } from '.';

test.each([
  [false, ['flat', 'square', 'window']],
  [true, ['flat', 'french-window', 'round', 'square', 'triangular', 'window']],
])('with bonus %s, every variety appears and no other', (bonus, kinds) => {
  const { buildings } = generate({ seed: 1, buildings: 200, bonus });
  const seen = (read) => [...new Set(buildings.flatMap(read))].sort();
  expect(seen(({ floors }) => floors.length)).toEqual([0, 1, 2, 3, 4]);
  expect(seen(({ door }) => door.place)).toEqual([0, 1, 2]);
  expect(seen(({ roof, door, floors }) => [roof, door.top, ...floors.flat()])).toEqual(kinds);
  expect(seen(({ door }) => String(door.colour)).length > 1).toBe(bonus);
});

test('a seed always gives the same four buildings', () => {
  const street = generate({ seed: 42, bonus: true });
  expect(street.buildings.map(({ floors }) => floors.length)).toEqual([0, 1, 4, 0]);
  expect(`\n${toText(street)}\n`).toMatchInlineSnapshot(`
    "
                                        ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄
                                         │ ┌┬┐ ┌┬┐ ┌┬┐ │
                                         │ │││ └┴┘ │││ │
                                         │ ╪╪╪     ╪╪╪ │
                                         ├─────────────┤
                                         │ ┌┬┐ ┌┬┐ ┌┬┐ │
                                         │ └┴┘ │││ │││ │
                                         │     ╪╪╪ ╪╪╪ │
                                         ├─────────────┤
                                         │ ┌┬┐ ┌┬┐ ┌┬┐ │
                                         │ └┴┘ └┴┘ │││ │
                                         │         ╪╪╪ │
                      ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄  ├─────────────┤
                       │ ┌┬┐ ┌┬┐ ┌┬┐ │   │ ┌┬┐ ┌┬┐ ┌┬┐ │
                       │ └┴┘ │││ │││ │   │ └┴┘ └┴┘ │││ │        ▄▄█▄▄
                       │     ╪╪╪ ╪╪╪ │   │         ╪╪╪ │    ▄▄█████████▄▄
    ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄  ├─────────────┤   ├─────────────┤  ▀███████████████▀
     │ ╭─╮ ┌┬┐ ┌┬┐ │   │ ┌┬┐ ┌┬┐ ╭─╮ │   │ ╭─╮ ┌┬┐ ┌┬┐ │   │ ┌┬┐ ┌┬┐ ┌─┐ │
     │ │·│ └┴┘ └┴┘ │   │ └┴┘ └┴┘ │·│ │   │ │·│ └┴┘ └┴┘ │   │ └┴┘ └┴┘ │·│ │
     │ │ │         │   │         │ │ │   │ │ │         │   │         │ │ │
    ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
    "
  `);
});

test.each([{}, { seed: 1, buildings: 0 }, { seed: 1, buildings: 1001 }, { seed: 1, bonus: 1 }])(
  'refuses %j',
  (bad) => {
    expect(() => generate(bad)).toThrow(expect.objectContaining({ code: 'bad-options' }));
  },
);
