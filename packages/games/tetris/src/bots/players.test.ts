import { seatBots } from '@nsi/core';
import { expect, test } from 'vitest';
import * as tetris from '..';
import { bcts } from '.';

test.each([{ rules: 'classroom' }, { rules: 'guideline' }, { rules: 'guideline', level: 20 }])(
  'bcts clears 200 lines through the engine with %j',
  { timeout: 60_000 },
  (options) => {
    const nextAction = seatBots(tetris, { 1: bcts }, 1);
    let state = tetris.init({ ...options, seed: 1 });
    while (!state.outcome && state.lines < 200 && state.ticks < 30_000) {
      state = tetris.step(state, nextAction(state)).state;
    }
    expect(state.lines).toBeGreaterThanOrEqual(200);
  },
);
