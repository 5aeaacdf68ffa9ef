import type { Control, Hosting, Locale } from '@nsi/core';
import type * as pong from './index';
import { narrate } from './text';

const KEYBOARD = { up: [['z', 'w'], ['arrowup']], down: [['s'], ['arrowdown']] };
const NAMES = { up: { fr: 'monter', en: 'up' }, down: { fr: 'descendre', en: 'down' } };

/** Alone against a bot, a person may use either pair of keys. */
function paddle(player: number, isAlone: boolean): Control[] {
  return (['up', 'down'] as const).map((move) => ({
    key: `${move}${player}`,
    keyboard: isAlone ? KEYBOARD[move].toReversed().flat() : KEYBOARD[move][player - 1],
    symbol: move === 'up' ? '↑' : '↓',
    label: {
      fr: `Joueur ${player} : ${NAMES[move].fr}`,
      en: `Player ${player}: ${NAMES[move].en}`,
    },
  }));
}

export const hosting: Hosting<typeof pong> = {
  help: {
    fr: "Renvoyez la balle : elle accélère à chaque frappe, et part d'autant plus en biais qu'elle touche le bout de la raquette.",
    en: 'Return the ball: it speeds up with each hit, and leaves at a sharper angle from the end of the paddle.',
  },
  told: ['point-scored'],

  controls: (_view, people) =>
    people.length === 1
      ? paddle(people[0], true).map((control) => [control])
      : people.map((player) => paddle(player, false)),

  steer(held, _view, player) {
    const [up, down] = [held.includes(`up${player}`), held.includes(`down${player}`)];
    return up === down ? 'stay' : up ? 'up' : 'down';
  },

  standing({ scores, outcome }) {
    const end = (locale: Locale): string =>
      outcome ? `${narrate({ type: 'game-won', player: outcome.winner }, locale)} ` : '';
    const points = `${scores[1]} - ${scores[2]}`;
    return { fr: `${end('fr')}Score : ${points}.`, en: `${end('en')}Score: ${points}.` };
  },
};
