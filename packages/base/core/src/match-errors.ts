import { GameError, mismatch } from './error';
import { isIntegerIn, showValue } from './json';
import { MAX_ACTIONS } from './save';

export function tooLong(): GameError {
  return new GameError('too-long', {
    fr: `Une partie compte au plus ${MAX_ACTIONS} coups.`,
    en: `A match holds at most ${MAX_ACTIONS} moves.`,
  });
}

export function notYourTurn(player: unknown, toPlay: readonly number[]): GameError {
  const text = {
    fr: `Ce n'est pas au joueur ${showValue(player)} de jouer.`,
    en: `It is not player ${showValue(player)}'s turn.`,
  };
  return new GameError('not-your-turn', text, { player, toPlay });
}

const WAYS = {
  undo: { fr: ['Coups à annuler', "d'annuler"], en: 'Moves to undo' },
  redo: { fr: ['Coups à rejouer', 'de rejouer'], en: 'Moves to redo' },
};

/** Checks a number of actions to take back or to play again. */
export function requireCount(way: 'undo' | 'redo', count: number, available: number): void {
  const { fr, en } = WAYS[way];
  if (!isIntegerIn(count, 0, Infinity)) {
    const expected = { fr: 'un entier positif', en: 'a whole number' };
    throw mismatch('bad-action', { fr: fr[0], en }, expected, count);
  }
  if (count <= available) return;
  throw new GameError(`nothing-to-${way}`, {
    fr: `Impossible ${fr[1]} ${count} coup(s) : la partie en compte ${available}.`,
    en: `Cannot ${way} ${count} move(s): the match has ${available}.`,
  });
}

export function requirePosition(position: number, length: number): void {
  if (isIntegerIn(position, 0, length)) return;
  const expected = { fr: `un entier de 0 à ${length}`, en: `an integer from 0 to ${length}` };
  throw mismatch('bad-action', { fr: 'Position', en: 'Position' }, expected, position);
}

/** A solo game may be watched from seat 2, as it may be given a bot there. */
export function requireSeat(player: number, seats: number): void {
  if (isIntegerIn(player, 1, Math.max(2, seats))) return;
  const expected = {
    fr: `une place de 1 à ${seats}, ou null`,
    en: `a seat from 1 to ${seats}, or null`,
  };
  throw mismatch('bad-argument', { fr: 'Joueur', en: 'Player' }, expected, player);
}

export function requireListener(listener: unknown): void {
  if (typeof listener === 'function') return;
  const expected = { fr: 'une fonction', en: 'a function' };
  throw mismatch('bad-argument', { fr: 'subscribe', en: 'subscribe' }, expected, listener);
}
