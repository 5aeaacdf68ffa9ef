import { randomBot, type Bot } from '@nsi/core';
import { bestMove } from '../solution';
import type { Action, View } from '../state';

/** Any legal move. */
export const random: Bot<View, Action> = randomBot;

/** The shortest way, from any position. */
export const perfect: Bot<View, Action> = () => bestMove;
