import * as connect4 from './index';
import { easy, hard, medium, random } from './bots';
import { picture } from './picture';
import { badAction, isIntegerIn, type Player, type GameExtras } from '@nsi/core';

export const game: GameExtras<typeof connect4> = {
  ...connect4,
  bots: {
    random,
    easy,
    medium,
    hard,
  },
  defaultBots: ['hard', 'medium'],
  picture,
  told: ['disc-dropped'],

  standing(view) {
    const end = connect4.outcome(view);
    if (!end) return undefined;
    const last: connect4.Event = end.winner
      ? { type: 'game-won', player: end.winner, cells: [] }
      : { type: 'game-drawn' };
    return { fr: connect4.narrate(last, 'fr'), en: connect4.narrate(last, 'en') };
  },

  paint: (view, palette) =>
    connect4
      .toText(view)
      .replace(/[RJ]/g, (disc) =>
        palette.style(['black', disc === 'R' ? 'bgRed' : 'bgYellow'], disc),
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

  readPosition,

  // A board says neither how many discs make a line nor, between equal counts, whose turn it is.
  writePosition(view) {
    const text = connect4.formatBoard(view.board);
    const again = connect4.init(readPosition(text));
    const isSame = again.connect === view.connect && again.turn === view.turn;
    return isSame ? text : undefined;
  },
};

function readPosition(text: string): connect4.Options {
  const board = connect4.parseBoard(text);
  const count = (player: Player): number => board.flat().filter((disc) => disc === player).length;
  return count(2) > count(1) ? { board, first: 2 } : { board };
}
