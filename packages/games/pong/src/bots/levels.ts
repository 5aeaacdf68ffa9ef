import { randomBot, type Bot } from '@nsi/core';
import type { Move, View } from '../state';
import { playing } from './skill';

/** Any move. */
export const random: Bot<View, Move> = randomBot;

/** Chases the ball once it is near, and is often beaten by an angle. */
export const easy: Bot<View, Move> = playing({
  sight: 35,
  foresees: false,
  blur: 170,
  fatigue: 10,
  slant: 0,
});

/** Sees where the ball will come, walls included, but only looks late. */
export const medium: Bot<View, Move> = playing({
  sight: 60,
  foresees: true,
  blur: 95,
  fatigue: 8,
  slant: 0,
});

/** Sees at once where the ball will come, and sends it away from the other paddle. */
export const hard: Bot<View, Move> = playing({
  sight: 100,
  foresees: true,
  blur: 25,
  fatigue: 6,
  slant: 40,
});
