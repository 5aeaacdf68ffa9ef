import { refusal } from '@nsi/build/refusal';
import { Match, parseOptions, run } from '@nsi/core';
import { shapesOf } from '@nsi/core/picture';
import { checkEngine } from '@nsi/core/testing';
import { expect, test } from 'vitest';
import { perfect } from './bots';
import * as hanoi from './index';
import { picture } from './picture';

const from = (pegs, more) => hanoi.init({ ...parseOptions(hanoi.options, { pegs }), ...more });

test('keeps the contract', () => {
  expect(checkEngine(hanoi, { options: { discs: 2 } }).finished).toBe(10);
  expect(checkEngine(hanoi, { options: { discs: 5 }, bots: { 1: perfect } }).steps).toBe(310);
});

test.each([1, 2, 3, 8, 12])('perfect moves %i discs in 2^n − 1 moves', (discs) => {
  const { state, outcome } = run(hanoi, { discs }, { bots: { 1: perfect } });
  expect([outcome.reason, state.moves]).toEqual(['solved', 2 ** discs - 1]);
});

test.each([1, 3, 6])('%i discs have 3^n positions, each solved as a full search would', (discs) => {
  // A move can be undone, so a breadth-first search from the goal gives every distance.
  const [tower] = hanoi.init({ discs }).pegs;
  const distances = new Map([[JSON.stringify([[], [], tower]), 0]]);
  for (const peg of [0, 1]) {
    const pegs = [[], [], tower.slice(0, -1)];
    pegs[peg] = [1];
    distances.set(JSON.stringify(pegs), 1);
  }
  for (const [position, distance] of distances) {
    const state = hanoi.init({ pegs: JSON.parse(position) });
    const after = (move) => JSON.stringify(hanoi.step(state, move).state.pegs);
    for (const next of hanoi.legalActions(state).map(after)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
    expect(hanoi.movesLeft(state)).toBe(distance);
    if (distance > 0) expect(distances.get(after(hanoi.bestMove(state)))).toBe(distance - 1);
  }
  expect(distances.size).toBe(3 ** discs);
});

test('a move needs a disc, and a larger one or none to put it on', () => {
  const match = new Match(hanoi, { pegs: [[3, 2], [], [1]] });
  const play = (text) => () => match.play(hanoi.parseAction(text));
  expect(play('b a')).toThrow(refusal('peg-empty', { peg: 1 }));
  expect(play('1 3')).toThrow(refusal('disc-too-large', { disc: 2, below: 1 }));
  for (const text of ['A1', 'AD', 'A', '']) expect(play(text)).toThrow(refusal('bad-action'));
});

test('a start holds each disc once, in order', () => {
  expect(from('4,1/3,2/').pegs).toEqual([[4, 1], [3, 2], []]);
  for (const pegs of ['1,2//', '2,1/1/', '3,1//', '2,1/', '//', 'x//']) {
    expect(() => from(pegs)).toThrow(refusal('bad-options', { option: 'pegs' }));
  }
  expect(() => from('2/1/', { discs: 3 })).toThrow(refusal('bad-options', { option: 'discs' }));
});

test('the text shows the pegs from the side', () => {
  expect(hanoi.toText(from('2/1/'), 'en')).toBe(
    '  |     |     |\n==|==  =|=    |\n  A     B     C\n0 moves',
  );
});

test('in the picture, a lifted disc is put back or moved, or another is lifted', () => {
  const state = from('2/1/');
  const clicks = shapesOf(picture(state, { legal: hanoi.legalActions(state), draft: 0 }));
  expect(clicks.filter(({ shortcut }) => shortcut)).toMatchObject([
    { draft: null },
    { draft: 1 },
    { move: { from: 0, to: 2 } },
  ]);
});
