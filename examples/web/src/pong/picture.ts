import { run } from '@nsi/core';
import * as pong from '@nsi/pong';
import { easy } from '@nsi/pong/bots';
import { createCanvas } from '../shared/canvas';
import { courtScene } from './court';

export { title } from '@nsi/pong';

export function picture(): Element {
  const { state } = run(
    pong,
    { seed: 3, ballSize: 260 },
    { bots: { 1: easy, 2: easy }, maxSteps: 2500 },
  );
  return createCanvas('', courtScene(pong.view(state, null))).element;
}
