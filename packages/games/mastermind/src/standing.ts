import { opponent, type Text } from '@nsi/core';
import { narrate, possibleCodes, type Event, type View } from './index';

/** Who must do what, how many codes are left, or how the match ended. */
export function standing(view: View): Text {
  const { phase, coder, history, scores } = view;
  if (phase === 'over') {
    const player = scores[1] > scores[2] ? 1 : 2;
    const last: Event =
      scores[1] === scores[2]
        ? { type: 'game-drawn', scores }
        : { type: 'game-won', player, scores };
    return { fr: narrate(last, 'fr'), en: narrate(last, 'en') };
  }
  if (phase === 'coding') {
    return { fr: `Au joueur ${coder} de cacher un code.`, en: `Player ${coder} to hide a code.` };
  }
  if (history.length === 0) {
    const decoder = opponent(coder);
    return {
      fr: `Au joueur ${decoder} de trouver le code.`,
      en: `Player ${decoder} to find the code.`,
    };
  }
  const { length } = possibleCodes(history, view);
  return { fr: `Codes encore possibles : ${length}.`, en: `Codes still possible: ${length}.` };
}
