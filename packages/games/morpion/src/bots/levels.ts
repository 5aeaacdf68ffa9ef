import { GameError, minimax, randomBot, type Bot } from '@nsi/core';
import { sizeOf } from '@nsi/grid';
import * as morpion from '../index';
import type { Action, State, View } from '../state';
import { bestCells, lead, urgentCells } from './chances';

/** How many cells `hard` tries in each position. */
const BREADTH = 7;
/** The largest board whose every game can be tried while someone waits. */
const MOST_CELLS = 9;

/** Any free cell. */
export const random: Bot<View, Action> = randomBot;

/** Wins or blocks when one move does it, and otherwise plays at random. */
export const easy: Bot<View, Action> = (seat) => (view, legal) => {
  const urgent = urgentCells(view);
  return seat.random.choice(urgent.length > 0 ? urgent : legal);
};

/** Wins or blocks, and otherwise takes one of the two best cells. It does not look ahead. */
export const medium: Bot<View, Action> = (seat) => (view, legal) =>
  seat.random.choice(bestCells(view, legal, 2));

/** Looks four moves ahead, in a game where only the best cells may be played. */
export const hard: Bot<View, Action> = (seat) => {
  const legalActions = (state: State): Action[] =>
    bestCells(state, morpion.legalActions(state), BREADTH);
  const search = minimax({ ...morpion, legalActions }, { depth: 4, evaluate: lead })(seat);
  return (view) => search(view, legalActions(view));
};

/** Looks to the end of the game, and so never loses. For boards of up to nine cells. */
export const perfect: Bot<View, Action> = (seat) => {
  const search = minimax(morpion, { depth: MOST_CELLS })(seat);
  return (view, legal) => {
    const { rows, columns } = sizeOf(view.board);
    if (rows * columns <= MOST_CELLS) return search(view, legal);
    throw new GameError('board-too-large', {
      fr: `Le robot perfect joue sur ${MOST_CELLS} cases au plus. Sur ${rows} × ${columns}, prenez hard.`,
      en: `The bot perfect plays on at most ${MOST_CELLS} cells. On ${rows} × ${columns}, take hard.`,
    });
  };
};
