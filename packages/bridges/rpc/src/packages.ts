import * as bataille from '@nsi/bataille';
import * as binaryClock from '@nsi/binary-clock';
import * as cardRow from '@nsi/card-row';
import * as cards from '@nsi/cards';
import * as connect4 from '@nsi/connect4';
import { forecast, review, Solver } from '@nsi/connect4/solver';
import * as core from '@nsi/core';
import * as grid from '@nsi/grid';
import * as mastermind from '@nsi/mastermind';
import * as maze from '@nsi/maze';
import * as platformer from '@nsi/platformer';
import * as pong from '@nsi/pong';
import * as rng from '@nsi/rng';
import * as street from '@nsi/street';
import * as tetris from '@nsi/tetris';
import { playStraightDrops } from '@nsi/tetris/bots';
import * as tetrisTurns from '@nsi/tetris/turns';
import * as turtle from '@nsi/turtle';
import type { PACKAGES } from './catalogue';
import { botNamed, engineNamed } from './games';

// Scores are exact, so what the solver remembers from one call changes no other's answer.
let kept: Solver | undefined;
const solver = (): Solver => (kept ??= new Solver());

function run(game: string, options = {}, settings: { bots?: Record<string, string> } = {}): object {
  const seats = Object.entries(settings.bots ?? {});
  const bots = Object.fromEntries(seats.map(([seat, name]) => [seat, botNamed(game, name)]));
  return core.run(engineNamed(game), options, { ...settings, bots });
}

/** The functions that take a turtle get a new one, and give its drawing. */
const streetDrawings = Object.entries(street)
  .filter(([name]) => name.startsWith('draw'))
  .map(([name, draw]): [string, unknown] => [
    name,
    (...args: unknown[]) => {
      const pen = new turtle.Turtle();
      (draw as (...args: unknown[]) => void)(pen, ...args);
      return pen.drawing;
    },
  ]);

/** The packages themselves, but for the functions that take or give what JSON cannot carry. */
export const IMPLEMENTATIONS: Record<keyof typeof PACKAGES, object> = {
  bataille,
  binaryClock,
  cardRow,
  cards,
  mastermind,
  platformer,
  pong,
  rng,
  tetrisTurns,

  connect4: {
    ...connect4,
    forecast,
    solve: (state: connect4.State) => solver().solve(state),
    analyse: (state: connect4.State) => solver().analyse(state),
    bestMoves: (state: connect4.State) => solver().bestMoves(state),
    review: (save: core.Save) => review(save, solver()),
  },
  core: {
    ...core,
    run,
    replay: (game: string, save: core.Save) => core.replay(engineNamed(game), save),
  },
  grid: {
    ...grid,
    createGrid: (size: grid.Size, value: unknown) => grid.createGrid(size, () => value),
    cellsWhere: (cells: grid.Grid<unknown>, value: unknown) =>
      grid.cellsWhere(cells, (held) => JSON.stringify(held) === JSON.stringify(value)),
    formatGrid: (cells: grid.Grid<unknown>, separator?: string) =>
      grid.formatGrid(cells, String, separator),
    parseGrid: (text: string, layout: grid.Layout = {}) => grid.parseGrid(text, String, layout),
  },
  maze: { ...maze, steps: (options?: maze.Options) => [...maze.steps(options)] },
  street: { ...street, ...Object.fromEntries(streetDrawings) },
  tetris: { ...tetris, playStraightDrops },
  turtle: { ...turtle, frames: (drawing: turtle.Drawing) => [...turtle.frames(drawing)] },
};
