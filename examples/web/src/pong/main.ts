import { PLAYERS, seatBots, type Player } from '@nsi/core';
import * as pong from '@nsi/pong';
import * as bots from '@nsi/pong/bots';
import { locale } from '../shared/language';
import { HUMAN, LEVELS, menu, numbers } from '../shared/menu';
import type { PadKey } from '../shared/pad';
import { playLive } from '../shared/real-time';
import { courtScene } from './court';

type Key = `${'up' | 'down'}${Player}`;

const CHOICES = { human: HUMAN, ...LEVELS };
const seats = {
  1: menu('player1', { fr: 'Joueur 1, à gauche', en: 'Player 1, left' }, CHOICES),
  2: menu('player2', { fr: 'Joueur 2, à droite', en: 'Player 2, right' }, CHOICES, 'easy'),
};
const humans = (): Player[] => PLAYERS.filter((player) => seats[player].value === 'human');

/** Alone against a bot, a person may use either pair of keys. */
function moveOf(player: Player, held: readonly Key[]): pong.Move {
  const own = held.filter((key) => humans().length === 1 || key.endsWith(String(player)));
  const [up, down] = ['up', 'down'].map((move) => own.some((key) => key.startsWith(move)));
  return up === down ? 'stay' : up ? 'up' : 'down';
}

function botOf(player: Player): typeof bots.easy | undefined {
  const { value } = seats[player];
  return value === 'human' ? undefined : bots[value];
}

function padOf(player: Player): PadKey<Key>[] {
  return [
    [`up${player}`, 'up', { fr: `Joueur ${player} : monter`, en: `Player ${player}: up` }],
    [`down${player}`, 'down', { fr: `Joueur ${player} : descendre`, en: `Player ${player}: down` }],
  ];
}

playLive<typeof pong, Key>(pong, {
  menus: [
    seats[1],
    seats[2],
    menu('points', { fr: 'Points pour gagner', en: 'Points to win' }, numbers(3, 5, 11, 21), '11'),
  ],
  keyboard: { z: 'up1', w: 'up1', s: 'down1', arrowup: 'up2', arrowdown: 'down2' },
  pad() {
    const pads = humans().map(padOf);
    return pads.length === 1 ? pads[0].map((key) => [key]) : pads;
  },
  controller(match, seed) {
    const askBots = seatBots(pong, { 1: botOf(1), 2: botOf(2) }, seed);
    return (held) => {
      const moves = { ...askBots(match.state) };
      for (const player of humans()) moves[player] = moveOf(player, held);
      return moves;
    };
  },
  scene: courtScene,
  sounds: {
    'wall-hit': 'thud',
    'paddle-hit': 'tap',
    'point-scored': 'good',
    'game-won': 'fanfare',
  },
  told: ['point-scored'],
  standing({ scores, outcome }) {
    const end = outcome && pong.narrate({ type: 'game-won', player: outcome.winner }, locale);
    const points = `${scores[1]} - ${scores[2]}`;
    return { fr: `${end ?? ''} Score : ${points}.`, en: `${end ?? ''} Score: ${points}.` };
  },
  help: {
    fr: "Renvoyez la balle : elle accélère à chaque frappe, et part d'autant plus en biais qu'elle touche le bout de la raquette. Seul contre un robot, prenez les touches que vous voulez.",
    en: 'Return the ball: it speeds up with each hit, and leaves at a sharper angle from the end of the paddle. Alone against a bot, use either pair of keys.',
  },
  keys: [
    [
      { fr: 'Z S', en: 'W S' },
      { fr: 'raquette de gauche', en: 'left paddle' },
    ],
    ['↑ ↓', { fr: 'raquette de droite', en: 'right paddle' }],
  ],
});
