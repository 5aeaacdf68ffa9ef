import { isRecord, showValue } from './json';
import type { Text } from './locale';

// A registered symbol is the same in every copy of this package, where a class is not.
const BRAND = Symbol.for('@nsi/core.GameError');

/** Bad input, explained in both languages. `code` is stable; the wording is not. */
export class GameError extends Error {
  override readonly name = 'GameError';

  constructor(
    readonly code: string,
    readonly text: Text,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(text.en);
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Use this rather than `instanceof`: it holds across duplicate copies of the package. */
export function isGameError(value: unknown): value is GameError {
  return typeof value === 'object' && value !== null && BRAND in value;
}

/** The error for a wrong value: "Column: expected an integer from 0 to 6, got 7." */
export function mismatch(code: string, subject: Text, expected: Text, value: unknown): GameError {
  const received = showValue(value);
  const text = {
    fr: `${subject.fr} : on attend ${expected.fr}, et non ${received}.`,
    en: `${subject.en}: expected ${expected.en}, got ${received}.`,
  };
  return new GameError(code, text, { expected: expected.en, received });
}

/** The error for a malformed action. */
export function badAction(expected: Text, value: unknown): GameError {
  return mismatch('bad-action', { fr: 'Coup invalide', en: 'Invalid move' }, expected, value);
}

/** The error for an action after the end. */
export function gameOver(): GameError {
  return new GameError('game-over', {
    fr: 'La partie est terminée : plus aucun coup ne peut être joué.',
    en: 'The game is over: no more moves can be played.',
  });
}

/** The error for what is plainly not a state, or not a view. It shows no value: one may be secret. */
export function badState(value: unknown, wanted: 'state' | 'view' = 'state'): GameError {
  const received = isRecord(value)
    ? `{${Object.keys(value).slice(0, 6).join(', ')}}`
    : showValue(value);
  const [fr, en] =
    wanted === 'state'
      ? [
          'un état de ce jeu, donné par init() ou step().state',
          'a state of this game, from init() or step().state',
        ]
      : ['une vue de ce jeu, donnée par view(state)', 'a view of this game, from view(state)'];
  const text = {
    fr: `On attend ${fr}, et non ${received}.`,
    en: `Expected ${en}, got ${received}.`,
  };
  return new GameError('bad-state', text, { expected: en, received });
}
