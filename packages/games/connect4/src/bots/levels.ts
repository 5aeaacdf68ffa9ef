import { minimax, randomBot, type Bot } from '@nsi/core';
import * as connect4 from '../index';
import type { Action, View } from '../state';
import { searching } from './search';

/** Any column with room. */
export const random: Bot<View, Action> = randomBot;

/** Wins or blocks when one move does it, and otherwise plays at random. */
export const easy: Bot<View, Action> = minimax(connect4, { depth: 2 });

/** Looks two moves ahead, building lines and spoiling them, a little carelessly. */
export const medium: Bot<View, Action> = searching(() => 2, 5);

/** Looks seven moves ahead, or four on a board so wide that seven would keep people waiting. */
export const hard: Bot<View, Action> = searching((columns) => (columns <= 9 ? 7 : 4));
