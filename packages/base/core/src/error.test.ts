import { expect, test, vi } from 'vitest';
import { badAction, GameError, isGameError } from './error';

test('is recognised from another copy of the package', async () => {
  vi.resetModules();
  const error = (await import('./error')).gameOver();
  expect([error instanceof GameError, isGameError(error)]).toEqual([false, true]);
  expect(isGameError(new Error('other'))).toBe(false);
});

const circular = {};
circular.self = circular;

test.each([
  ['3', '"3"'],
  [3n, '3n'],
  [Symbol('x'), 'Symbol(x)'],
  [circular, '[object]'],
  ['x'.repeat(1000), `"${'x'.repeat(58)}…`],
])('shows odd value %# briefly, in both languages', (value, shown) => {
  expect(badAction({ fr: 'un chiffre', en: 'a digit' }, value).text).toEqual({
    fr: `Coup invalide : on attend un chiffre, et non ${shown}.`,
    en: `Invalid move: expected a digit, got ${shown}.`,
  });
});
