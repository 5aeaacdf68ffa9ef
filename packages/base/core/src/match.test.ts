import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import { dice, nim, pennies } from '../fixtures/tiny-games';
import { Match } from './match';

test('plays, undoes, saves and loads', () => {
  const match = new Match(nim, { sticks: 5 });
  expect(match.play(3)).toEqual([{ type: 'taken', count: 3 }]);
  match.play(2);
  expect(match.outcome).toMatchObject({ winner: 2 });
  match.undo();
  expect(match.save()).toEqual({ format: 1, game: 'nim', options: { sticks: 5 }, actions: [3] });
  expect(Match.load(nim, JSON.stringify(match.save())).state).toEqual({ sticks: 2, turn: 2 });
});

test('undoing gives the same dice again', () => {
  const match = new Match(dice, { seed: 42 });
  const rolled = match.play('two');
  match.undo();
  expect(match.play('two')).toEqual(rolled);
});

test('is as it was after a refusal', () => {
  const match = new Match(nim);
  match.play(1);
  expect(() => match.play(4)).toThrow(refusal('bad-action'));
  expect(() => match.undo(2)).toThrow(refusal('nothing-to-undo'));
  expect(() => match.undo(-1)).toThrow(refusal('bad-action'));
  expect([match.actions, match.state]).toEqual([[1], { sticks: 9, turn: 2 }]);
});

test('keeps its own copy of what it is given and what it gives', () => {
  const coins = { 1: 'heads', 2: 'heads' };
  const match = new Match(pennies, {});
  match.play(coins);
  const save = match.save();
  coins[2] = 'tails';
  match.play(coins);
  expect(save.actions).toEqual([{ 1: 'heads', 2: 'heads' }]);
  expect(Match.load(pennies, match.save()).state).toEqual({ 1: 1, 2: 1 });
});

test('works behind a deep proxy, as in Vue', () => {
  const reactive = (value) =>
    typeof value === 'object' && Object.isExtensible(value)
      ? new Proxy(value, { get: (...args) => reactive(Reflect.get(...args)) })
      : value;
  const match = reactive(new Match(nim));
  match.play(2);
  match.play(1);
  match.undo();
  expect(match.save().actions).toEqual([2]);
});

test("refuses another seat's move, and a move from no seat", () => {
  const match = new Match(nim, { sticks: 2 });
  for (const player of [2, 3, '1', null, undefined]) {
    expect(() => match.play(1, { player })).toThrow(refusal('not-your-turn'));
  }
  expect([match.legalMoves(1), match.legalMoves(2)]).toEqual([[1, 2], []]);
  match.play(2, { player: 1 });
  expect(() => match.play(1, { player: 2 })).toThrow(refusal('game-over'));
});

test('gathers the moves of those who play at once, and shows none of them meanwhile', () => {
  const match = new Match(pennies);
  expect(() => match.play('edge', { player: 2 })).toThrow(refusal('bad-action'));
  expect(match.play('tails', { player: 2 })).toEqual([]);
  expect([match.toPlay, match.actions]).toEqual([[1], []]);
  expect(() => match.play('heads', { player: 2 })).toThrow(refusal('not-your-turn'));
  expect(match.play('heads', { player: 1 })).toEqual([{ type: 'scored' }]);
  expect([match.toPlay, match.actions]).toEqual([[1, 2], [{ 1: 'heads', 2: 'tails' }]]);

  match.play('heads', { player: 1 });
  match.undo();
  expect(match.toPlay).toEqual([1, 2]);
});

test('seeks anywhere in a few steps, and redoes until another action is played', () => {
  let steps = 0;
  const adder = {
    ...nim,
    init: () => ({ sum: 0 }),
    step: ({ sum }, amount) => (steps++, { state: { sum: sum + amount }, events: [] }),
  };
  const actions = Array(5000).fill(1);
  const match = Match.load(adder, { format: 1, game: 'nim', options: {}, actions });
  for (const position of [4999, 0, 64, 63, 5000, 130]) {
    steps = 0;
    match.seek(position);
    expect([match.state.sum, match.actions.length, match.length]).toEqual([
      position,
      position,
      5000,
    ]);
    expect(steps).toBeLessThan(64);
  }
  match.undo(10);
  match.redo();
  expect(match.save().actions).toHaveLength(121);
  for (let count = 0; count < 10; count++) match.play(100);
  match.undo();
  expect([match.state.sum, match.length]).toEqual([1021, 131]);
  expect(() => match.redo(2)).toThrow(refusal('nothing-to-redo'));
  expect(() => match.seek(132)).toThrow(refusal('bad-action'));
});

test('tells its listeners of each change, until they leave', () => {
  const match = new Match(nim);
  const heard = [];
  const stop = match.subscribe((events) => heard.push([events.length, match.state.sticks]));
  match.play(2);
  expect(() => match.play(9)).toThrow();
  match.undo();
  match.redo();
  stop();
  match.play(1);
  expect(heard).toEqual([
    [1, 8],
    [0, 10],
    [0, 8],
  ]);
});

test('gives the same state and actions until it changes', () => {
  const match = new Match(nim);
  const { state, actions } = match;
  expect(match.state).toBe(state);
  expect(match.actions).toBe(actions);
  match.play(1);
  expect([state.sticks, actions]).toEqual([10, []]);
});

test('plays a game that knows its moves by identity', () => {
  const moves = [{ take: 1 }];
  const step = (state, move) => nim.step(state, moves.indexOf(move) + 1);
  const match = new Match({ ...nim, legalActions: () => moves, step });
  match.play(match.legalActions[0]);
  match.play(moves[0]);
  match.undo();
  expect(match.state.sticks).toBe(9);
});

test.each([0, 3, '1', 1.5])('has no view for seat %j', (seat) => {
  expect(() => new Match(nim).view(seat)).toThrow(refusal('bad-argument'));
});

test('refuses a listener that would break each later move', () => {
  expect(() => new Match(nim).subscribe(undefined)).toThrow(refusal('bad-argument'));
});

test('tells every listener, even after one that throws', () => {
  const match = new Match(nim);
  const heard = [];
  match.subscribe(() => {
    throw new RangeError();
  });
  match.subscribe(() => heard.push(match.position));
  expect(() => match.play(1)).toThrow(RangeError);
  expect(heard).toEqual([1]);
});
