import { refusal } from '@nsi/build/refusal';
import { run } from '@nsi/core';
import { checkEngine } from '@nsi/core/testing';
import { expect, test } from 'vitest';
import * as turns from '.';
import * as tetris from '..';
import { bcts, placer } from '../bots';

test.each(['classroom', 'guideline'])('%s keeps the contract, and random play ends', (rules) => {
  expect(checkEngine(turns, { options: { rules }, games: 1 }).finished).toBe(1);
});

test.each(['classroom', 'guideline'])(
  '%s: the placements of a game in ticks give that game',
  (rules) => {
    const options = { rules, seed: 7 };
    const { save } = run(tetris, options, { bots: { 1: bcts }, maxSteps: 1500 });
    let [ticked, placed] = [tetris.init(options), turns.init(options)];
    for (const keys of save.actions) {
      const { state, events } = tetris.step(ticked, keys);
      ticked = state;
      const locked = events.find(({ type }) => type === 'piece-locked');
      if (!locked) continue;
      placed = turns.step(placed, { kind: locked.kind, cells: locked.cells.toReversed() }).state;
      const { board, piece, next, lines, level } = tetris.view(ticked);
      expect(turns.view(placed)).toMatchObject({ board, piece, next, lines, level });
    }
    expect(placed.lines).toBeGreaterThan(5);
  },
);

test('a T-spin triple scores as one', () => {
  const rows = 'JJ........\nJ.........\nJ.JJJJJJJJ\nJ..JJJJJJJ\nJ.JJJJJJJJ';
  const state = turns.init({ rules: 'guideline', queue: 'T', board: tetris.parseBoard(rows) });
  const events = turns.legalActions(state).flatMap((action) => turns.step(state, action).events);
  expect(events).toContainEqual(expect.objectContaining({ lines: 3, spin: 'full', points: 1600 }));
});

test('the places after a hold follow those of the piece in play', () => {
  const state = turns.init({ rules: 'guideline', queue: 'OOT' });
  const legal = turns.legalActions(state);
  expect(legal.slice(0, 9)).toEqual(
    tetris.placements(turns.view(state).board, 'O', { rules: 'guideline' }),
  );
  expect(turns.view(turns.step(state, legal[9]).state)).toMatchObject({
    hold: 'O',
    piece: { kind: 'T' },
  });
  expect(turns.step(state, legal[0]).state.hold).toBeNull();
});

test('refuses a piece in mid-air', () => {
  const state = turns.init({ queue: 'T' });
  expect(() => turns.step(state, turns.view(state).piece)).toThrow(refusal('bad-action'));
});

test('the bot clears nearly all that it is dealt', () => {
  const { state } = run(turns, { seed: 1 }, { bots: { 1: placer }, maxSteps: 200 });
  expect(state.lines).toBeGreaterThan(70);
});
