import { refusal } from '@nsi/build/refusal';
import { expect, test } from 'vitest';
import * as mines from '../fixtures/mines';
import { run, runAsync } from '.';

const firstHidden = (view) => view.shown.indexOf(null);

test('a bot that takes only the view is told what to write', async () => {
  const told = refusal('bad-options', { option: 'bots' });
  expect(() => run(mines, {}, { bots: { 1: firstHidden } })).toThrow(told);
  const { forfeit } = await runAsync(mines, {}, { bots: { 1: async (view) => firstHidden(view) } });
  expect(forfeit).toMatchObject({ reason: 'exception', error: told });
});

test('any other fault of a bot that sits down is its own', () => {
  const bots = { 1: () => new Array(-1) };
  expect(() => run(mines, {}, { bots })).toThrow(RangeError);
});
