import { createRequire } from 'node:module';
import { ConnectFour } from '@devshareacademy/connect-four';
import * as connect4 from '@nsi/connect4';
import { run } from '@nsi/core';
import { longestRun } from '@nsi/grid';
import type { Game } from 'boardgame.io';
import type * as BoardgameClient from 'boardgame.io/client';
import { timed, type Row, type Sample } from '../row';

const GAMES = 2000;

/** Everyone plays the same random games, drawn beforehand. `play` returns the winner, or 0. */
function playing(repeats: number, play: (columns: readonly number[]) => number): Sample {
  const games = Array.from(
    { length: GAMES },
    (_, seed) => run(connect4, {}, { seed }).save.actions as number[],
  );
  const playAll = (): number[] => {
    const results = [0, 0, 0];
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (const columns of games) results[play(columns)]++;
    }
    return results;
  };
  return timed(repeats * games.flat().length, playAll, (results) =>
    results.map((count) => count / repeats).join(),
  );
}

function playOurs(columns: readonly number[]): number {
  let state = connect4.init();
  let outcome: connect4.End | null = null;
  for (let move = 0; !outcome; move++) {
    state = connect4.step(state, columns[move]).state;
    outcome = connect4.outcome(state);
  }
  return outcome.winner ?? 0;
}

function playDevshare(columns: readonly number[]): number {
  const game = new ConnectFour();
  for (let move = 0; !game.isGameOver; move++) game.makeMove(columns[move]);
  return ['ONE', 'TWO'].indexOf(game.gameWinner ?? '') + 1;
}

/** boardgame.io is a framework with no rules of its own, so it is lent ours. */
const onBoardgameIo: Game<{ board: connect4.Disc[][]; winner: number }> = {
  setup: () => ({ board: connect4.init().board.map((row) => [...row]), winner: 0 }),
  turn: { maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, ctx }, column: number) {
      const cell = { row: G.board.findLastIndex((discs) => discs[column] === 0), column };
      const player = ctx.currentPlayer === '0' ? 1 : 2;
      G.board[cell.row][column] = player;
      if (longestRun(G.board, cell) >= 4) G.winner = player;
    },
  },
  endIf: ({ G }) => (G.winner || !G.board[0].includes(0) ? { winner: G.winner } : undefined),
};

function measureBoardgameIo(): Sample {
  process.env.NODE_ENV = 'production';
  const { Client } = createRequire(import.meta.url)(
    'boardgame.io/client',
  ) as typeof BoardgameClient;
  const client = Client({ game: onBoardgameIo, debug: false });
  return playing(1, (columns) => {
    client.reset();
    for (const column of columns) client.moves.drop(column);
    return (client.getState()?.ctx.gameover as { winner: number }).winner;
  });
}

export const randomGames: Row = {
  id: 'connect4-games',
  unit: 'moves',
  contenders: [
    { name: '@nsi/connect4', measure: () => playing(200, playOurs) },
    { name: '@devshareacademy/connect-four', measure: () => playing(200, playDevshare) },
    { name: 'boardgame.io', measure: measureBoardgameIo },
  ],
};
