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
    typeof value === 'object' && value !== null
      ? new Proxy(value, { get: (...args) => reactive(Reflect.get(...args)) })
      : value;
  const match = reactive(new Match(nim));
  match.play(2);
  match.play(1);
  match.undo();
  expect(match.save().actions).toEqual([2]);
});
