import { Match } from '@nsi/core';
import { expect, test } from 'vitest';
import * as platformer from '../index';
import { picture, toSvg } from './index';

test('the scenery is one object from tick to tick, and the rest moves', () => {
  const match = new Match(platformer, {});
  const before = picture(match.view());
  match.play(['right']);
  const after = picture(match.view());
  expect(after.children[0].children[0]).toBe(before.children[0].children[0]);
  expect(after).not.toEqual(before);
});

test('level 3, played alone, is called level 3', () => {
  const view = platformer.view(platformer.init({ levels: [platformer.LEVELS[2]] }));
  expect(toSvg(view, 'en')).toContain('>Level 3<');
});
