import * as connect4 from '@nsi/connect4';
import { easy, hard, medium, random } from '@nsi/connect4/bots';
import { badAction, isIntegerIn, type Player } from '@nsi/core';
import { defineGame } from './game';

export const game = defineGame({
  engine: connect4,
  bots: {
    random,
    easy,
    medium,
    hard,
    perfect: { load: async () => (await import('@nsi/connect4/solver')).perfect },
  },
  defaultBots: ['hard', 'medium'],

  paint: (view, terminal) =>
    connect4
      .toText(view)
      .replace(/[RJ]/g, (disc) =>
        terminal.style(['black', disc === 'R' ? 'bgRed' : 'bgYellow'], disc),
      ),

  prompt: ({ board }, player) => ({
    question: {
      fr: `${connect4.playerNames[player].fr}, quelle colonne (1 à ${board[0].length}) ?`,
      en: `${connect4.playerNames[player].en}, which column (1 to ${board[0].length})?`,
    },
  }),

  // The engine would name the columns from 0, as programs do.
  readMove(text, { board }) {
    const last = board[0].length;
    if (isIntegerIn(Number(text), 1, last)) return connect4.parseAction(text);
    throw badAction({ fr: `une colonne de 1 à ${last}`, en: `a column from 1 to ${last}` }, text);
  },

  readPosition(text) {
    const board = connect4.parseBoard(text);
    const count = (player: Player): number => board.flat().filter((disc) => disc === player).length;
    return count(2) > count(1) ? { board, first: 2 as const } : { board };
  },

  hint: async (match) => (await import('./connect4-advice')).hint(match.state),
  review: async (match) => (await import('./connect4-advice')).tellReview(match.save()),
});
