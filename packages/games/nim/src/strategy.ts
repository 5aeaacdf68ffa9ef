import { GameError } from '@nsi/core';
import { requireState, type State } from './state';

/** Whether the mover can force a win, in a game for two. This is Bouton's rule (1901). */
export function isWinning(state: State): boolean {
  const { heaps, most, last, players } = requireState(state);
  if (players !== 2) throw notForTwo(players);

  // Whatever is taken from `most + 1` matches, the other player can take the rest of them.
  const sizes = heaps.map((size) => (most === null ? size : size % (most + 1)));
  // The sizes are added in binary, with no carry. From a sum of 0, every move leads to another sum.
  const nimSum = sizes.reduce((sum, size) => sum ^ size, 0);
  // That the last match loses only matters once no heap has more than one.
  const isReversed = last === 'loses' && sizes.every((size) => size <= 1);
  return isReversed ? nimSum === 0 : nimSum !== 0;
}

function notForTwo(players: number): GameError {
  const text = {
    fr: `Le jeu parfait n'est défini qu'à deux joueurs. À ${players}, prenez le robot hard.`,
    en: `Perfect play is only defined for two players. With ${players}, take the bot hard.`,
  };
  return new GameError('not-for-two', text, { players });
}
