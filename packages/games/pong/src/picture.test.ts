import { shapesOf } from '@nsi/core/picture';
import { expect, test } from 'vitest';
import * as pong from './index';
import { picture } from './picture';

test('a paddle flashes just after its own hit', () => {
  const view = pong.view(pong.init({ seed: 1 }), null);
  const paddles = (progress) => {
    const effects = [{ event: { type: 'paddle-hit', player: 2 }, progress }];
    const boxes = shapesOf(picture(view, { effects })).filter((each) => each.attributes.rx === 4);
    return boxes.map(({ attributes }) => attributes.fill === '#fff');
  };
  expect([paddles(0), paddles(0.5)]).toEqual([
    [false, true],
    [false, false],
  ]);
});
