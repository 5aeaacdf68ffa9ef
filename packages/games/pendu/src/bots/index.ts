import { randomBot, type Bot } from '@nsi/core';
import type { Action, View } from '../state';

export { dictionary, frequency, knowing } from './strategies';

/** Any letter. */
export const random: Bot<View, Action> = randomBot;
