import * as cardRow from '@nsi/card-row';
import * as bots from '@nsi/card-row/bots';
import { formatCard } from '@nsi/cards';
import { seatBots } from '@nsi/core';
import { redraw } from '../shared/dom';
import { onKeys } from '../shared/keyboard';
import { locale, t } from '../shared/language';
import { HUMAN, menu, numbers, PERFECT_BOT, RANDOM_BOT } from '../shared/menu';
import type { Help } from '../shared/page';
import { stage } from '../shared/stage';
import { playTurns } from '../shared/turn-based';
import { drawTable } from './table';

const CHOICES = {
  human: HUMAN,
  random: RANDOM_BOT,
  greedy: { fr: 'Robot glouton', en: 'Greedy bot' },
  parity: { fr: 'Robot parité', en: 'Parity bot' },
  perfect: PERFECT_BOT,
};
const seats = {
  1: menu('player1', cardRow.playerNames[1], CHOICES),
  2: menu('player2', cardRow.playerNames[2], CHOICES, 'greedy'),
};

const game = playTurns(cardRow, {
  menus: [
    seats[1],
    seats[2],
    menu('count', { fr: 'Cartes posées', en: 'Cards laid' }, numbers(4, 6, 8, 10, 12), '10'),
    menu('deck', { fr: 'Taille du jeu', en: 'Size of the deck' }, numbers(32, 52)),
    menu('first', { fr: 'Qui commence', en: 'Who starts' }, cardRow.playerNames),
  ],
  fields: ['row'],
  overrides: { row: ['count', 'deck', 'seed'] },
  spell: { row: (row) => row.map((card) => formatCard(card, 'french')).join() },
  sounds: { 'card-taken': 'tap', 'game-won': 'fanfare', 'game-drawn': 'good' },
  told: ['card-taken'],
  bots: {
    seats,
    choose: (player, seed): cardRow.Action =>
      seatBots(
        cardRow,
        { [player]: bots[seats[player].value as 'greedy'] },
        seed,
      )(game.match.state),
  },
  draw,
  prompt,
  help,
});

function draw(events: readonly cardRow.Event[]): void {
  const taker = events.find((event) => event.type === 'card-taken')?.player;
  redraw(stage, drawTable(game.match.view(), game.isHumanTurn ? take : undefined, taker));
}

function prompt(): string {
  const { outcome, state } = game.match;
  const { scores, turn } = state;
  if (!outcome) return t({ fr: `Au joueur ${turn} de choisir.`, en: `Player ${turn} to choose.` });
  const player = outcome.winner;
  return cardRow.narrate(
    player ? { type: 'game-won', player, scores } : { type: 'game-drawn', scores },
    locale,
  );
}

function take(side: cardRow.Side): void {
  game.play(side);
}

function help(): Help {
  return {
    help: {
      fr: "Chacun à son tour prend une carte à un bout de la rangée. L'as vaut 1, le valet 11, la dame 12 et le roi 13. Le plus gros total gagne.",
      en: 'Take turns to take a card from either end of the row. An ace is worth 1, a jack 11, a queen 12 and a king 13. The higher total wins.',
    },
    keys: [['← →', { fr: 'prendre à gauche, à droite', en: 'take the left, the right' }]],
  };
}

onKeys({ arrowleft: () => take('left'), arrowright: () => take('right') });

game.open();
